watching: Watching
rules: Rules
history: History
replay: Replay
back: Back to the game
earlier: Earlier steps
deadline: "The host's deadline: {time}. After it, the game goes on waiting."
controls: Your choices
secrets: What only you know
position: The position in words
type: Type your orders
send: Send
guess: Did you mean this? Send it
share: Show my sheet to my allies
share_note: Once it is sealed they see its arrows, so that two do not pick one hex.
private: This link is yours alone. Whoever has it can play your seat, and see your secrets.
guide: "Tap your move, or type it in your own words. You can also type any of these, without the quotation marks:"
rules_above: The link to the rules is at the top of this page.
stale: "**The game had moved on, so that was not sent.** What has happened since is shown here."
repeated: "**That was sent already,** and counts once."
moved_on: The game has moved on, so what you had begun was cleared.
draft_lost: "**What you had begun no longer fits the game, and was cleared.**"
offline: The game cannot be reached just now. This page keeps trying; a move that you made may need another tap.
map: {title: The map, larger: Zoom in, smaller: Zoom out}
showing:
  once: It is shown one time only, card by card, and you cannot go back.
  ready: I am ready
  only_now: Remember these. They are not shown again.
  next: Next card
  done: Back to the game
  seen: That has been shown already, and is never shown twice.
talk:
  title: Talk
  words: Your words
  all: To everybody
  team: To my team
  ask: To the host
  host: The host
  host_to_you: The host, to you alone
  to_team: "{name}, to the team"
  capped: No more of your talk is passed on today, until your next move.
status:
  "400": That request could not be read, and nothing has changed.
  "404": There is no such page. If a link of yours has stopped working, ask the game's host for a new one.
  "413": That is too long to send, and nothing has changed.
  "429": That is too many requests at once. Wait a few seconds, and try again.
  "500": The referee could not deal with that. The host has been told.
  "503": This game cannot be opened just now. Try again later, or tell its host.
host:
  title: Your games
  all: All games
  refresh: Refresh
  post: {one: "The post for step {last}", other: "The post for steps {first} to {last}"}
  copy: Copy
  copied: Copied
  picture: Its picture
  earlier: Earlier post
  no_url: Attach the picture yourself, or give `serve --url`, and the post shows it by its address.
  links: Links to hand out
  public: For everybody
  question: "{name} asks: “{text}” Answer with `tablepost tell`."
  unsent: Not sent to {failure}
  private: This page holds every seat's link, so keep its address to yourself.
