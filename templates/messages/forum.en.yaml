title:
  topic: "{game}: the game {name} ({key})"
  message: "{game}: the game {name}, for {player} alone ({key})"
secret_in_public: >-
  That is a secret order, and you posted it where everybody can read it. Send your choice here, in private.
  You may choose differently, and you may want to delete your post.
rules: The rule sheet follows, without its pictures.
guide:
  topic: >-
    Players give their orders by replying in this topic. Secret orders go in a reply to the referee's private message.
    A post is read once, as the referee first sees it: editing or deleting it later changes nothing, so write a new one.
  message: >-
    Your secrets come here, and you send your secret orders by replying here. Other orders may go here or in the game's topic.
    A post is read once, as the referee first sees it: editing or deleting it later changes nothing, so write a new one.
  requests: >-
    You can also send any of these on a line of its own, without the quotation marks.
    If the forum finds your post too short, add a line of any other words.
