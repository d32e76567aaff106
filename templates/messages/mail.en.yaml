# Show a request in “quotation marks”, so that it does nothing when this text is quoted back.
subject: "{game}: {name}"
receipt: "**Your orders were accepted.**"
rules_attached: The rule sheet is attached.
no_rules: The referee has no rule sheet for this game. Ask the host.
over: The game is over, and takes no more orders.
not_passed_on: Nothing in your message was passed on to the other players. Send the word “help” to see what else you can ask for.
too_large: Your message was too large or too tangled to read, so nothing was done. Send it again as plain text, with no attachments.
failed: The referee could not deal with your message, so nothing was done. The host has been told. Try it in other words.
other_address: >-
  A mail with your seat's secret came from an address that is not yours. It was ignored, and nothing has changed.
  If it was yours, send it again from this address. If not, somebody has seen one of these mails: ask the host for a new secret.
  You will not be told of this again.
resigned: You have left the game, and a bot plays your seat from here. Thank you for playing. Ask the host if you want the seat back.
capped:
  blank: Several messages with no orders have come from you today, so the next ones get no answer. Orders still count.
  request: That is the last request or refusal that the referee answers today. Legal orders still count.
  talk: That is the last of your table talk that the referee passes on today.
talk:
  all: "**{name}** to everybody: “{text}”"
  team: "**{name}** to the team alone: “{text}”"
  sent: "Passed on to everybody: “{text}”"
  sent_team: "Passed on to {names}: “{text}”"
  no_team: You have no ally whom the referee can reach, so your words for the team were not passed on.
  empty: There was nothing to pass on. Write your words after “say”, on the same line.
auto:
  "on": "From now on the bot makes these choices for you: {choices}."
  "off": You make every choice yourself.
  none: This game has no routine choices to leave to the bot.
holiday:
  away: No deadline falls on you before {until}, and your time starts again then. You can still send orders meanwhile.
  back: Welcome back. Your deadlines run as usual.
  news: "{name} is away until {until}, and has no deadline before then."
deadline:
  yours: "**Your deadline: {time}.**"
  of: "Deadline for {name}: {time}."
  then_wait: After the deadline, the game goes on waiting.
  then_pass: After the deadline, the referee gives the orders that do least.
  then_bot: After the deadline, the bot makes that one move.
  reminder: "**A reminder: the game is waiting for you.**"
  overdue: "**Your deadline has passed, and the game is still waiting for you.**"
  changed: The host has set a new deadline. Your time starts now.
  lifted: The host has lifted the deadline.
guide:
  title: How to answer
  by_mail: >-
    Reply to any mail of this game, from this address, and leave the subject as it is: it holds your seat's secret,
    so do not forward these mails. Or tap one of the orders listed, and send the mail that opens.
  form: >-
    Put your orders in the form that the report shows, outside any quotation. A short order also fits on the form's
    first line, after the number and a colon. All else that you write is ignored.
  requests: "You can also send any of these on a line of its own, without the quotation marks:"
  status: “status” gets you the latest report again.
  help: “help” gets you this guide.
  rules: “rules” gets you the rule sheet.
  say: “say Good luck!” passes your words on to everybody.
  say_team: “say team Go left!” passes them on to your allies alone.
  auto: "“auto {example}” leaves that choice to the bot from now on, and “auto off” takes it back. The choices: {choices}."
  holiday: “holiday 7” holds your deadlines for that many days, up to {most}; or give your last day away, as YYYY-MM-DD. “holiday off” ends it.
  resign: “resign” gives your seat to a bot for good.
time:
  moment: "{weekday} {day} {month} {year}, {time} ({zone})"
  weekdays: Mon Tue Wed Thu Fri Sat Sun
  months: Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
