# Show a request in “quotation marks”, so that it does nothing when this text is quoted back.
subject:
  turn: "Your turn · {game}: {name}"
  news: "{game}: {name}"
  over: "Game over · {game}: {name}"
receipt: "**Your orders were accepted**, and read as: {orders}"
guess: "**Did you mean this?** {orders} — If so, reply “yes”, and just that is sent."
"yes": "yes"
# A reply of these alone is a yes, if it has one that agrees.
confirming:
  agreeing: yes, yeah, yep, yup, ya, yah, yea, aye, correct, that's right, thats right, that is right, that's what I meant, exactly, confirmed, please do
  courtesy: please, pls, thanks, thank you, cheers, sorry, oh, ah, oops, ok, okay, that's it, thats it, that's the one, that one, that's, that is, it is, I do, I did, I meant that, do that, do it, send it, go ahead, perfect, great, it, indeed, so, quite, just that, of course, lol, lovely
yes_button: "To confirm, send: {yes}"
nothing_to_confirm: Nothing was done, because no question of the referee's is waiting for a “yes” to that message. Please write your orders out.
passed_over: One of your lines looked like a request, but may have been the rest of the sentence before it, so it was not taken as one. If you meant it, send it after an empty line.
rules_attached: The rule sheet is attached.
no_rules: The referee has no rule sheet for this game.
over: The game is over, and takes no more orders.
only_the_form: Only the orders inside the form were read, and nothing that follows it.
chat_for_others: To pass such words on, begin a line with “say”, or for the host with “ask host”.
chat: “{text}” was taken for chat.
not_passed_on: Nothing in your message was passed on to the other players. To talk to them, begin a line with “say”. For a question to the host, begin it with “ask host”. The word “rules” gets you the rule sheet, and “help” the whole guide.
too_large: Your message was too large or too tangled to read, so nothing was done. Send a shorter one, as plain text and with no attachments.
failed: The referee could not deal with your message, so nothing was done. The host has been told. Try it in other words.
other_address: >-
  A mail with your seat's secret came from an address that is not yours. It was ignored, and nothing has changed.
  If it was yours, send it again from this address. If not, somebody has seen one of these mails: the host can give you a new secret.
  You will not be told of this again.
resign:
  done: You have left the game, and a bot plays your seat from here. Thank you for playing. The host can give you the seat back.
  confirm: "**Do you want to leave the game, and give your seat to a bot?** If so, reply “yes”. If not, do nothing: you are still playing."
  alone: You are still playing. To leave the game, send the word “resign” with nothing else in the message.
host:
  question: "**{name}** has a question for the host: “{text}”"
  how_to_answer: To answer, use `tablepost tell`. A reply to this mail does not reach the player.
  sent: "Passed on to the host: “{text}”"
  too_many: The host has yet to answer {most} of your questions, so this one was not passed on.
  to_all: "**The host** to everybody: “{text}”"
  to_one: "**The host** to you alone: “{text}”"
notify:
  turn: You are mailed when it is your turn, in answer to your own messages, for talk, and at the end. “notify all” gets you every report.
  all: You are mailed every report. “notify turn” keeps them back until it is your turn.
capped:
  blank: Several messages with no orders have come from you today, so the next ones get no answer. Orders still count.
  request: That is the last request or refusal that the referee answers today. Legal orders still count.
  talk: That is the last of your table talk that the referee passes on today.
talk:
  all: "**{name}** to everybody: “{text}”"
  team: "**{name}** to the team alone: “{text}”"
  sent: "Passed on to everybody: “{text}”"
  sent_team: "Passed on to {names}: “{text}”"
  no_team: You have no ally whom the referee can reach (bots read no talk), so your words for the team were not passed on.
  empty: There was nothing to pass on. Write your words on the same line as the request.
  cut: The lines after that were not passed on, since they may not have been meant as talk. Begin each line of talk with “say”, after an empty line.
  not_to_one: Talk goes to everybody or to your team, and never to one player, so those words were not passed on.
auto:
  "on": "From now on the bot makes these choices for you: {choices}."
  "off": You make every choice yourself.
  wished: "From now on {choice} is answered for you, with the first of these that is possible: {wishes}. If none is, the bot chooses. “auto off” ends this."
  unread: "That could not be read, so nothing has changed. {guide}"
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
    Write your orders in your own words, outside any quotation. The referee tells you how it read them, and asks first
    if it is in doubt. Where others talk too, reply to the referee's post, or mention it.
  requests: "You can also send any of these on a line of its own, without the quotation marks:"
  status: “status” gets you the latest report again.
  help: “help” gets you this guide.
  rules: “rules” gets you the rule sheet.
  say: “say Good luck!” passes your words on to everybody.
  say_team: “say team Go left!” passes them on to your allies alone.
  auto: "“auto {example}” leaves that choice to the bot from now on, and “auto off” takes it back. The choices: {choices}."
  wishes: "**For a quicker game,** send “auto {example}” in private. The first of those that is possible is then chosen for you each time, with no wait."
  ask: “ask host Can we pause?” sends a question to the host.
  notify: “notify all” mails you every report, and “notify turn” only those that ask you something.
  holiday: “holiday 7” holds your deadlines for that many days, up to {most}; or give your last day away, as YYYY-MM-DD. “holiday off” ends it.
  resign: “resign” gives your seat to a bot for good.
time:
  moment: "{weekday} {day} {month} {year}, {time} ({zone})"
  weekdays: Mon Tue Wed Thu Fri Sat Sun
  months: Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
