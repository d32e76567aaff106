"""A stand-in for Discourse, made from its source, with its default settings."""

import json
import re
import zlib

from tests.post.forums import Answer, StandIn, form_of

KEY = "hush-key"
EDITABLE_SECONDS = 30 * 86400


def invalid(words):
    return Answer(422, {"action": "create_post", "errors": [words]})


class Discourse(StandIn):
    page_size = 30
    longest = 32_000

    def __init__(self, now):
        super().__init__(now)
        self.topics = {}
        self.posts = []
        self.uploads = []
        self.scope = "global"

    def user_id(self, user):
        return zlib.crc32(user.lower().encode())

    def write(self, user, raw, topic_id=None, title=None, archetype=None, target_recipients=None, category=None):
        """A post by anybody, under the rules for a user who is not staff."""
        private = archetype == "private_message" if topic_id is None else bool(self.topics[topic_id]["members"])
        own = [post for post in self.posts if post["username"] == user]
        if own and (wait := own[-1]["time"] + 5 - self.now()) > 0:
            raise Answer(429, {"errors": ["Slow down"], "extras": {"wait_seconds": int(wait)}}, int(wait))
        self._check_length(raw, private)
        if any(post["raw"].split() == raw.split() and post["time"] > self.now() - 300 for post in own):
            raise invalid("Body is too similar to what you recently posted")
        if len(set(re.findall(r"(?<!\w)@\w+", raw))) > 10:
            raise invalid("Sorry, you can only mention 10 users in a post.")
        if topic_id is None:
            topic_id = self._open(user, title, {user, target_recipients} if private else set(), category)
        earlier, topic = self.in_topic(topic_id), self.topics[topic_id]
        here = [post["time"] for post in earlier if post["username"] == user]
        if here and self.now() < here[-1] + topic["slow_mode_seconds"]:
            raise invalid("This topic is in slow mode.")
        if topic["closed"]:
            raise invalid(
                "Something has gone wrong. Perhaps this topic was closed or deleted while you were looking at it?"
            )
        topic["closed"] = private and len(earlier) + 1 >= 500
        if (
            not private
            and earlier
            and earlier[0]["username"] != user
            and [post["username"] for post in earlier[-3:]] == [user] * 3
            and self.now() < earlier[-1]["time"] + EDITABLE_SECONDS
        ):
            raise invalid("No more than 3 consecutive replies are allowed.")
        post = {"id": len(self.posts) + 1, "topic_id": topic_id, "post_number": len(earlier) + 1, "time": self.now()}
        self.posts.append(post | {"username": user, "user_id": self.user_id(user), "raw": raw, "post_type": 1})
        return self.posts[-1]

    def _check_length(self, raw, private):
        if len(re.sub("<!--.*?-->", "", raw).strip()) < (10 if private else 20) or len(raw) > self.longest:
            raise invalid("Body is too short or too long")

    def _open(self, user, title, members, category):
        if not 15 <= len(title or "") <= 255:
            raise invalid("Title is too short")
        if not members and category is None:
            raise invalid("Category can't be blank")
        if not members and any(each["title"] == title for each in self.topics.values()):
            raise invalid("Title has already been used")
        today = [
            each
            for each in self.topics.values()
            if each["members"] and each["by"] == user and each["time"] > self.now() - 86400
        ]
        if members and len(today) >= 20:
            raise Answer(429, {"errors": ["You've reached the maximum messages allowed per day."]}, 80000)
        topic = len(self.topics) + 1
        self.topics[topic] = {"title": title, "members": members, "by": user, "category": category, "time": self.now()}
        self.topics[topic] |= {"closed": False, "slow_mode_seconds": 0}
        return topic

    def in_topic(self, topic):
        return [post for post in self.posts if post["topic_id"] == topic and not post.get("deleted_at")]

    def route(self, method, path, query, headers, body):
        if headers["Api-Key"] != KEY or (self.scope != "global" and path.startswith("/topics/")):
            raise Answer(403, {"errors": ["You are not permitted to view the requested resource."]})
        user = headers["Api-Username"]
        if found := re.fullmatch(r"/t/(\d+)(/posts)?\.json", path):
            if int(found[1]) not in self.topics:
                raise Answer(404, {"errors": ["The requested URL or resource could not be found."]})
            posts = self.in_topic(int(found[1]))
            if not found[2]:
                topic = self.topics[int(found[1])]
                members = [{"username": name} for name in topic["members"]]
                return {
                    "closed": topic["closed"],
                    "slow_mode_seconds": topic["slow_mode_seconds"],
                    "details": {"allowed_users": members} if members else {},
                    "post_stream": {
                        "posts": [self._shown(post) for post in posts[:20]],
                        "stream": [post["id"] for post in posts],
                    },
                }
            wanted = [post for post in posts if str(post["id"]) in query["post_ids[]"]][:20]
            return {"post_stream": {"posts": [self._shown(post, "include_raw" in query) for post in wanted]}}
        if found := re.fullmatch(rf"/topics/([\w-]+)/{user}\.json", path):
            return self._listing(found[1], user, int(query.get("page", [0])[0]))
        if (method, path) == ("POST", "/posts.json"):
            return self.write(user, **json.loads(body))
        if method == "PUT" and (found := re.fullmatch(r"/posts/(\d+)\.json", path)):
            self._check_length(raw := json.loads(body)["post"]["raw"], False)
            self.posts[int(found[1]) - 1]["raw"] = raw
            return {"post": {}}
        fields = form_of(headers, body)
        assert (method, path, fields["upload_type"], fields["synchronous"]) == (
            "POST",
            "/uploads.json",
            b"composer",
            b"true",
        )
        self.uploads.append(fields["file"])
        return {"id": len(self.uploads), "short_url": f"upload://picture{len(self.uploads)}.png"}

    def _shown(self, post, with_raw=False):
        return {key: value for key, value in post.items() if key != "raw" or (with_raw and not post.get("hidden"))}

    def _listing(self, kind, user, page):
        def is_listed(number, topic):
            writers = {post["username"] for post in self.in_topic(number)}
            if kind == "created-by":
                return topic["by"] == user and not topic["members"]
            return user in topic["members"] and (user in writers if kind.endswith("-sent") else writers != {user})

        listed = [number for number, topic in self.topics.items() if is_listed(number, topic)]
        listed.sort(key=lambda number: -self.in_topic(number)[-1]["id"])
        topics = [
            {"id": number, "title": self.topics[number]["title"], "highest_post_number": len(self.in_topic(number))}
            for number in listed[page * self.page_size :][: self.page_size]
        ]
        return {"topic_list": {"topics": topics, "more_topics_url": "/more" if len(topics) == self.page_size else None}}
