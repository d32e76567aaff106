side: {friends: Friends, ceruleans: Ceruleans}
team: Team {team}
phase: {move: move, action: action, melee: melee}
status:
  bathing: bathing
  down: down
  engaged: engaged
  hushed: under a song
  prone: prone
  taunted: taunted
  unleashed: unleashed
  hindered: hindered
  fed: just fed
explained:
  armour: An attack hits if its die is at or under its check. Armour is taken off the damage; hits wear it down until the next turn.
  kind: "{kind}: move {move}; {attacks}."
  attack: "{entry} ({figures})"
  figures: "reach {reach}, check {check}, damage: {damage}"
  long_reach: "{near} (at most {far})"
  sp: "{sp} SP a use"
  own: What your units have
  entry: "**{entry}** ({figures}). {text}"
  plain_entry: "**{entry}**. {text}"
  counter: A move ends in the first hex next to an enemy, which is that enemy's zone of control. Most units strike back once, by themselves, after they are attacked in melee.
  engaged: "Engaged: next to an enemy. Moving away costs {cost} more, and it cannot throw or charge."
  prone: "Prone: it cannot move, and attacks badly, until it stands."
  bathing: "Bathing: it regains HP after each of its turns, and can neither attack, eat nor be attacked."
  down: "Down: a neighbour can feed it a Japari bun, or carry it to a hot spring. It does nothing more in the turn when it gets up."
distance:
  one: "1\u00a0hex ({cm}\u00a0cm)"
  other: "{count}\u00a0hexes ({cm}\u00a0cm)"
goal:
  all: Down every Cerulean by the end of round {limit}.
  huge: Down every huge Cerulean by the end of round {limit}.

headline:
  turn: "Round {round} of {limit}: the {side}' turn"
  phase: "{turn}, {phase} phase"
  team: "{turn}, team {team}"
  over: "Round {round}: the {side} have won"

fault:
  nor_others:
    one: "{what} Its other target will not do either."
    other: "{what} None of its other targets will do either."
  ceruleans_move: It is the Ceruleans' turn.
  not_yours: "{unit} is not your unit."
  not_its_turn: It is not the turn of {unit}.
  other_phase: This is the {now} phase, and that order belongs to the {then} phase.
  down: "{unit} is down."
  fed: "{unit} has only just been fed, and does nothing more this turn."
  bathing: "{unit} is in a hot spring, and cannot do that while bathing."
  prone: "{unit} is prone, and cannot move."
  not_prone: "{unit} is not prone."
  move_twice: "{unit} may move only once in a turn."
  deed_twice: "{unit} already has its one deed for this turn: an action, an attack or helping."
  sing_twice: "{unit} may sing only once in a turn."
  unleash_twice: "{unit} may unleash only once in a turn."
  all_weapons_used: "{unit} attacks once with each weapon, and has none left."
  weapon_used: "{unit} has already used {entry} this turn."
  no_weapon: "{unit} has no weapon to attack with."
  lacks: "{unit} does not have {entry}."
  used_up: "{unit} has no {entry} left."
  no_sp: "{entry} costs {cost} SP, and {unit} has {sp}."
  wrong_use: "{entry} is not used with `{verb}`."
  no_counter_weapon: "{entry} is not a normal weapon, and only those counter."
  too_weak: "{unit} has only {hp} HP, and would go down."
  cannot_fly: "{unit} cannot fly."
  cannot_jump: "{unit} cannot jump."
  jump_ally: A jump names an enemy, and {target} is none.
  fly_carry: A unit that flies cannot carry.
  carry_whom: "{unit} cannot carry {ally}: only a downed Friend or human is carried, and only by an ally."
  too_slow: "{unit} has no movement to spare for carrying."
  carry_apart: "{unit} can carry only an ally that is next to it before it moves, and {ally} is not."
  not_beside: "{ally} is not next to {unit}."
  drop_apart: The ally must be put down next to {goal}, and {hex} is not.
  obstacle: "{hex} is an obstacle."
  spring: "{hex} is a hot spring, which Ceruleans do not enter."
  taken: "{other} is in {hex}."
  no_room: There is no room to push {other} out of {hex}.
  too_far: "{hex} is {distance} hexes away, and {unit} has a move of {move}."
  barred: Obstacles, enemies or their zones of control bar every way for {unit} to {hex}.
  costs: The move to {hex} costs {cost}, and {unit} has a move of {move}.
  costs_engaged: The move to {hex} costs {cost}, with {toll} to break away, and {unit} has a move of {move}.
  own_side: "{target} is on the same side."
  other_team: "{target} is in the other team, and the teams do not attack each other in this game."
  target_down: "{target} is down."
  target_bathing: "{target} is bathing, and cannot be attacked."
  engaged: "{unit} is engaged by {other}, and so cannot throw or charge."
  out_of_range: "{target} is {distance} hexes from {hex}, and the reach of {entry} is {range}."
  no_line: An obstacle blocks the line from {hex} to {target}.
  no_run_up: There is no room to charge {target}, which is next to the charger and not prone.
  taunted: "{unit} is taunted, and must attack {other} while it can."
  not_ally: "{ally} is not an ally of {unit}."
  not_down: "{ally} is not down."
  no_teams: Interference is for Friends and humans in team play.
  not_rival: "{target} is not in the other team."
  many_rivals: Interference names at most {count} of the other team.
  never_went_off: Nobody that it was waiting for attacked within its reach.
  help_unused: "{ally} made no attack that {unit} was in place to help with."

broken:
  most: {one: "may have {entry} only once", other: "may have {entry} only {count} times"}
  who: is a {kind}, and {entry} is only for a {kinds}
  needs: needs {entries} to have {entry}
  clash: cannot have both {other} and {entry}
  budget: spends {spent} MP, which is {over} more than a {kind}'s {mp}
  or_kinds: "{first} or a {second}"
  or_entries: "{first} or {second}"

term:
  plus: " + {amount} {what}"
  minus: " − {amount} {what}"
  run_up: short run-up
  long_range: long range
  helpers: help
  song: song
  prone: prone
  hindered: interference
  wild: wild release

roll:
  check: check {base}
  check_sum: check {base}{terms} = {total}
  check_capped: check {base}{terms} = {sum}, capped at {total}
  reroll: "{die}, rerolled to {to} by {unit}'s {entry}"
  nudge: "{die}, changed to {to} by {unit}'s {entry}"
  rolled: "{check}, rolled {dice}: {result}"
  aside: "({die})"
  hit: hit
  miss: miss
  hits: {one: 1 hit, other: "{count} hits"}
  damage: "{damage} damage"
  damage_less: "{damage} damage − {absorbed} armour = {dealt}"
  damage_through: "{damage} damage, ignoring armour"
  armour: armour now {armour}
  hp: HP now {hp}
  then: "{first}; {second}"
  decoyed: a decoy draws it off, and it misses with no roll
  working: " (Damage: die {die}{terms}.)"
  working_least: " (Damage: die {die}{terms}, but at least {least}.)"

event:
  start: "**{title}.** {text} {goal}"
  start_plain: "{goal}"
  sheet: "{name} has sent a sealed sheet."
  sheet_again: "{name} has replaced their sealed sheet."
  standing: Your standing orders are noted, and your sheet stands.
  standing_only: Your standing orders are noted. **Your sheet is still awaited:** send your orders, or `pass`.
  handed: The host gives **{unit}** to {name}.
  handed_anew: The host gives **{unit}** to {name}, whose sealed sheet is withdrawn. A new one is awaited.
  quiet: "{who}: nobody moves or acts."
  turn: "**Round {round}: the {side}' turn.**"
  turn_teams: "**Round {round}: the {side}' turn.** Team {first} goes first."
  walk: "{unit} moves from {start} to {end}."
  fly: "{unit} flies from {start} to {end}."
  jump: "{unit} jumps {target}, from {start} to {end}."
  stay: "{unit} stays in {end}."
  carry: "{unit} carries {ally} from {start} to {end}."
  push: "{unit} pushes {other} from {start} to {end}."
  divert: "{unit} cannot get to {goal}. {why} (Rules {rule}, F54.)"
  lapse: "{unit}'s `{verb}` lapses. {why} (Rule {rule}.)"
  attack: "**{unit}** attacks {target} with {entry}: {working}."
  helped: "**{unit}**, helped by {helpers}, attacks {target} with {entry}: {working}."
  counter: "**{unit}** counters {target} with {entry}: {working}."
  declare: "{unit} stands ready to interfere."
  interfere_hit: "**{unit}** interferes: {working}; check −{penalty} for the next attack of {targets}."
  interfere_miss: "**{unit}** interferes with {targets}: {working}."
  floored: "{unit} is knocked prone."
  fumbled: "{unit} overbalances, and falls prone."
  unmoved: "{unit} is never knocked prone."
  down: "**{unit} is down.**"
  sing: "{unit} sings: check −{penalty} this round for {targets}."
  unleash: "{unit} unleashes: damage +{bonus} this round; HP now {hp}."
  serenade: "{unit} sings a serenade. Armour now: {armours}."
  serenade_taunts: "{unit} sings a serenade. Armour now: {armours}. Each is taunted: this round it must attack {unit} if it can."
  serenade_unheard: "{unit} sings a serenade, which no Cerulean hears."
  armour_of: "{unit} {armour}"
  eat: "{unit} eats a {entry}: HP now {hp}, SP {sp}."
  taste_good: "{unit} rolled {die}: it goes down well."
  taste_bad: "{unit} rolled {die}: it was badly made; HP now {hp}."
  feed: "{unit} feeds {ally} a {entry}. {ally} is up again, with {hp} HP."
  stand: "{unit} stands up."
  bathe: "{unit} soaks in the spring: HP now {hp}."
  revive: "{unit} comes round in the spring, with {hp} HP."
  points_armour: "Team {team} scores {points} for {target}'s armour, and has {total}."
  points_down: "Team {team} scores {points} for downing {target}, and has {total}."
  forecast: "Sandstar forecast: rolled {rolled} + {bonus} for the round = {total}: {count} × {kind}."
  forecast_clear: "Sandstar forecast: rolled {rolled} + {bonus} for the round = {total}: nothing comes."
  arrive: "**{unit}** appears in {end}."
  capped: "{count} × {kind} cannot come: a kind never has more on the table than at the start."
  crowded: A {kind} finds no hex clear of the Friends, and does not arrive.
  over:
    all: "**No Cerulean is left. The Friends win!**"
    huge: "**No huge Cerulean is left. The Friends win!**"
    rout: "**Every Friend and human is down. The Ceruleans win.**"
    time: "**The last round is over. The Ceruleans win.**"
    team: "{ending} Team {team} takes the contest: {scores}."
    tie: "{ending} The teams share the contest: {scores}."
    both_lose: "{ending} Both teams lose, whatever their points."

position:
  goal: "Goal: {goal}"
  scores: "Points: {scores}. Team {first} goes first this round."
  final_scores: "Points: {scores}."
  score: team {team} {points}
  unit: Unit
  label: Map
  player: Player
  team: Team
  hex: Hex
  hp: HP
  sp: SP
  armour: Armour
  status: Condition
  has: "{unit} has: {entries}."
  uses: "{entry} ×{count}"
  legend: "`###` is an obstacle and `~~~` a hot spring. Columns B, D, F … lie half a hex lower."
  run_by: "{name} runs the Ceruleans."
  gone: "Ceruleans downed: {units}."
  declared: "Ready to interfere: {units}."
  zone: Cerulean zone
  own_zone: Friends' zone
  both_zones: Both
  move: Move
  hit: Hit
  miss: Miss
  walk: On foot
  leap: Fly or jump
  target: Target
  fell: downed here

secret:
  sheet: Your sealed sheet
  sheet_of: "{name}'s sealed sheet"
  replace: You may replace it until the last sheet is in.
  standing: Standing orders
  interference: Interference

suggest:
  example: "an example; {unit} has move {count}"
  pass: a sheet with no orders
  sheet: a unit may move, and then do one deed, such as an attack; send the orders for all your units at once
  carry: takes a downed neighbour along; a hot spring gets it up
  attack: parts in [ ] are optional; the weapon may be a skill; “else” names a second choice, in case the first has gone
  throw: needs a clear line; does no damage, but wears armour down for the next attacker
  sing: free, but makes every attack nearby likelier to miss, on both sides
  unleash: free; costs HP, and adds to its damage for the round
  serenade: lowers the armour of Ceruleans nearby, and draws their attacks
  eat: is its deed; a bun restores HP, and a curry bun the SP that skills spend
  feed: its bun gets a downed neighbour up
  help: makes the ally's seawater likelier to hit
  odds: check {check}, {hit} to hit, {down} to down it
  standing: a secret standing order
  feather: "when it rerolls a die: one that would down it (the default), any that hits it, or its own miss"
  decoy: "which attack it turns aside: the first, or the first by a large or huge Cerulean"
  lucky_beast: "when it changes a die by 1: to save a miss, or to strengthen a hit"

closeup:
  unknown: There is no unit called "{unit}".
  title: "{unit} ({kind})"
  figures: "In {hex}. {figures}, move {move}."
  hp: HP {now}/{most}
  sp: SP {now}/{most}
  armour: armour {now}/{most}
  gone: "{unit} is down, and has left the table."
  status: "Status: {statuses}."
  has: "Has: {entries}."
  reach: Hexes in reach
  no_reach: It cannot move.
  cost: "Cost {cost}: {hexes}"
  cost_way: "Cost {cost}, with `{way}`: {hexes}"
  attacks: Attacks from {hex}
  no_attacks: It has no attack from there.
  after_move: Attacks after a move
  order: Order
  from: From
  check: Check
  hit: Hits
  down: Downs it
  damage: Mean damage
  wear: Mean wear
  more: "… and {count} more"
  note: The odds are exact for the board as it stands, before any feather, decoy or Lucky Beast.
  picture: Where {unit} can go, and at what cost

category:
  weapon: Normal weapon
  skill: Skill
  ability: Special ability
  recovery: Recovery item
  special: Special equipment
  equipment: Equipment
timing:
  always: Always
  move: Move phase
  action_start: Start of the action phase
  action: Action phase
  melee: Melee phase
  action_or_melee: Action or melee phase
  special: When a die is rolled
  declared: Declared before the action phase
condition:
  needs: Needs {entries}.
  excludes: Not with {entries}.
  needs_list: "{first} or {second}"
  excludes_list: "{first} or {second}"
  twice: Twice a game.
  unburdened: No equipment that lowers move.
  uses: {one: Once a game., other: "{count} times a game."}

effect:
  move: Move {signed}.
  hp: HP {signed}.
  sp: SP {signed}.
  armour: Armour {signed}.
  all_checks: Check {signed}.
  all_damage: Damage {signed}.
  unburdened: Travels light.
  dice: Rolls {figure} dice.
  fixed_damage: A hit is {figure} damage, whatever the die.
  no_damage: Does no damage.
  ignores_armour: Ignores armour.
  pierces_on: A die of {figure} or less ignores armour.
  no_wear: Does not wear armour.
  wears: Wears armour by {figure}.
  wears_by_die: Wears armour by the die.
  knocks_prone: A hit knocks the target prone.
  fumbles_on: On a die of {figure} or more its user falls prone.
  unmodified: No modifier applies.
  helpers: Each helper gives check +{figure}.
  run_up: Each hex short of its range gives check +{figure} and damage −{figure}.
  hush: Everyone in range has check −{figure} this round.
  hp_cost: Costs {figure} HP.
  fury: Damage +{figure} this round.
  strips: Every enemy in range loses {figure} armour.
  taunts: Enemies in range must attack its user this round.
  heals: Restores {figure} HP.
  revives: Brings a downed ally back with {figure} HP.
  restores: Restores {figure} SP.
  spoils_on: Roll a die; on {figure} or more it is spoilt.
  spoil_damage: A spoilt one costs {figure} HP.
  nudge: Changes one of your dice by up to {figure}.
  hinders: A hit gives check −{figure} to the next attack.
  targets: Affects up to {figure} units.
  spread: They stand within {figure} hexes of the first.
  never_counters: Never counters.
  slipped_past: A unit may pay {figure} to slip past its zone of control.
  big: Counts as big for decoys.
  huge: The forecast brings new Ceruleans behind it.
  attacks_with_each: Attacks once with each weapon, at the same or different targets.
  steadfast: Never prone. A song does not lower its check, but a serenade works on it.
  pushes: Passes through units, and pushes aside one in the hex where it ends.
  stated: "{name}. {text}"
  fire: Direct fire.
  of_weapon: "{weapon}: {text}"

kit:
  map: Map
  map_note: the scenario on one page, and then in tiles at token size
  scale: "One hex is {cm}\u00a0cm on a table with a tape measure."
  obstacles: Rocks block moves and lines.
  springs: A hot spring restores {hp} HP at the end of your turn, and Ceruleans stay out of it.
  start: Friends and humans start in the green hexes.
  options: "Played with: {options}."
  option: {teams: two teams, forecast: the Sandstar forecast, friendly_fire: friendly fire}
  who_all: Friends and humans
  who_only: Only for a {kinds}
  die: die {bonus}
  dice: "{count} dice, {damage} each"
  no_damage: none
  at_prone: "{entry} (prone foe)"
  span: "{near}–{far}"
  ranges: "{effective}, at most {far} ({cm} cm)"
  rival: A unit of the other team
  or_less: "{total} or less"
  or_more: "{total} or more"
  nothing: Nothing
  arrivals: "{count} × {kind}"
