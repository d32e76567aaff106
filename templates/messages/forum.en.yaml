title:
  topic: "{game}: the game {name} ({key})"
  message: "{game}: the game {name}, for {player} alone ({key})"
secret_in_public: >-
  That is a secret order, and you posted it where everybody can read it. Send your choice here, in private.
  You may choose differently, and you may want to delete your post.
rules: The rule sheet follows, without its pictures.
reply_to_this: Use Reply on this message to give your orders. Secret ones go to the referee in private.
see_the_topic: There is a new report in the game's topic.
status_is_cut: … For the rest, ask the referee for “status”.
closed:
  topic: The game's topic is closed, so the latest report could not be posted. The host has been told, and no deadline runs until it is posted.
  messages: >-
    **{name}, the referee cannot send you private messages**, and has some for you. Please allow them: on Discord, open this
    server's Privacy Settings and switch on Direct Messages. They then come by themselves. Until they do, you have no deadline.
restored: >-
  **The game was restored from a backup.** The referee reads again what was sent to it since, so some of its messages may come twice.
  Go by its last one: if that asks you something that you have answered, please answer again. Deadlines start afresh.
guide:
  topic: >-
    Players give their orders by replying in this topic. Secret orders go in a reply to the referee's private message,
    and so can any others, if the forum limits or holds back your posts.
    A post is read once, as the referee first sees it: editing or deleting it later changes nothing, so write a new one.
  message: >-
    Your secrets come here, and you send your secret orders by replying here. Other orders may go here or in the game's topic.
    A post is read once, as the referee first sees it: editing or deleting it later changes nothing, so write a new one.
  requests: >-
    You can also send any of these on a line of its own, without the quotation marks.
    If the forum finds your post too short, add a line of any other words.
