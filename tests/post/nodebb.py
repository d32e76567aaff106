"""A stand-in for NodeBB, made from the answers of 4.10.3. A real one passes the same tests."""

import html
import json
import re

from tests.post.forums import Answer, StandIn, form_of

ADMIN_TOKEN = "hush-admin"
PAGE = 20


def ok(response, status=200):
    return Answer(status, {"status": {"code": "ok", "message": "OK"}, "response": response})


def refusal(message, status=400):
    return Answer(status, {"status": {"code": "bad-request", "message": message}, "response": {}})


def no_page(path):
    return Answer(404, {"path": path, "title": "[[global:404.title]]"})


class Nodebb(StandIn):
    def __init__(self, now):
        super().__init__(now)
        self.settings = {"postDelay": 10, "newbiePostDelay": 120, "postQueue": 1}
        self.users = {1: {"uid": 1, "username": "admin", "userslug": "admin"}}
        self.tokens = {ADMIN_TOKEN: 1}
        self.topics, self.posts, self.rooms, self.messages, self.queue, self.uploads = {}, [], {}, [], {}, []
        self.passwords, self.posted_at, self.no_chats, self.ticks = {}, {}, set(), 0

    def stamp(self):
        self.ticks += 1
        return int(self.now() * 1000) + self.ticks

    def route(self, method, path, query, headers, body):
        fields = json.loads(body) if body and "json" in headers["Content-Type"] else {}
        if path in ("/api/v3/utilities/login", "/api/config", "/api/post/upload", "/logout"):
            return self._session(path, fields, headers, body)
        if path.startswith("/assets/uploads/"):
            return Answer(200, self.uploads[int(path.split("/")[-1].split("-")[0])])
        self.uid = self.tokens.get((headers["Authorization"] or "").removeprefix("Bearer "))
        if self.uid is None:
            raise refusal("A valid login session was not found. Please log in and try again.", 401)
        self.query = {key: values[0] for key, values in query.items()}
        for pattern, handler in self.ROUTES.items():
            if found := re.fullmatch(pattern, f"{method} {path.removeprefix('/api')}"):
                return handler(self, *(int(each) if each.isdigit() else each for each in found.groups()), **fields)
        raise no_page(path)

    def _session(self, path, fields, headers, body):
        if path.endswith("login"):
            if self.passwords.get(fields["username"]) != fields["password"]:
                raise Answer(403, "[[error:invalid-login-credentials]]")
            return Answer(200, ok({}).body, headers={"Set-Cookie": "express.sid=in; Path=/"})
        if path == "/api/config":
            return {"csrf_token": "csrf"}
        if (headers["Cookie"], headers["x-csrf-token"]) != ("express.sid=in", "csrf"):
            raise Answer(403, "Forbidden")
        if path == "/logout":
            return {"next": "/"}
        self.uploads.append(form_of(headers, body)["files[]"])
        return ok({"images": [{"url": f"/assets/uploads/files/{len(self.uploads) - 1}-a.png", "name": "a.png"}]})

    def new_user(self, username, password):
        uid = len(self.users) + 1
        self.users[uid] = {"uid": uid, "username": username, "userslug": username.lower().replace(" ", "-")}
        self.passwords[username] = password
        return ok(self.users[uid])

    def new_token(self, uid):
        self.tokens[f"hush-{uid}"] = uid
        return ok({"uid": str(uid), "token": f"hush-{uid}"})

    def user(self, slug):
        if (user := next((each for each in self.users.values() if each["userslug"] == slug), None)) is None:
            raise no_page(slug)
        return user

    def _may_post(self, **post):
        newbie, usual = self.settings["newbiePostDelay"], self.settings["postDelay"]
        since = self.now() - self.posted_at.get(self.uid, 0)
        if self.uid == 1:
            return
        if since < newbie:
            raise refusal(
                f"As a new user, you can only post once every {newbie} second(s) until you have earned 3 reputation"
                " - please wait before posting again"
            )
        if since < usual:
            raise refusal(f"You can only post once every {usual} second(s) - please wait before posting again")
        if not 8 <= len(post["content"]) <= 32767:
            raise refusal("Please enter a longer post. Posts should contain at least 8 character(s).")
        self.posted_at[self.uid] = self.now()
        if self.settings["postQueue"]:
            name = f"{'reply' if 'tid' in post else 'topic'}-{self.stamp()}"
            self.queue[name] = (self.uid, post | {"timestamp": self.stamp()})
            raise ok({"id": name, "queued": True, "message": "[[success:post-queued]]"}, 200 if "tid" in post else 202)

    def _add(self, uid, content, tid=None, title=None, toPid=None, timestamp=None):
        is_topic, tid = tid is None, tid or len(self.topics) + 1
        post = {
            "pid": len(self.posts) + 1,
            "tid": tid,
            "uid": uid,
            "timestamp": timestamp or self.stamp(),
            "deleted": 0,
        }
        self.posts.append(post | {"raw": content, "user": self.users[uid]} | ({"toPid": str(toPid)} if toPid else {}))
        topic = self.topics.setdefault(tid, {"tid": tid, "uid": uid, "title": html.escape(title or ""), "locked": 0})
        topic |= {"lastposttime": post["timestamp"], "postcount": topic.get("postcount", 0) + 1}
        return ok(topic if is_topic else shown(self.posts[-1]))

    def new_topic(self, cid, title, content):
        self._may_post(title=title, content=content)
        return self._add(self.uid, content, title=title)

    def topic(self, tid):
        if tid not in self.topics:
            raise refusal("Topic does not exist", 404)
        return self.topics[tid]

    def reply(self, tid, content, toPid=None):
        if self.topic(tid)["locked"] and self.uid != 1:
            raise refusal("Topic locked")
        self._may_post(tid=tid, content=content, toPid=toPid)
        return self._add(self.uid, content, tid, toPid=toPid)

    def accept(self, name):
        uid, post = self.queue.pop(name)
        return self._add(uid, **post)

    def topic_page(self, tid):
        first, *rest = sorted(
            (shown(post) for post in self.posts if post["tid"] == tid), key=lambda post: post["timestamp"]
        )
        posts = [first, *(reversed(rest) if self.query.get("sort") == "newest_to_oldest" else rest)]
        start = (int(self.query.get("page", 1)) - 1) * PAGE
        return {"posts": posts[start : start + PAGE], "pagination": {"pageCount": -(-len(posts) // PAGE)}}

    def source(self, pid):
        if self.posts[pid - 1]["deleted"]:
            raise refusal("Post does not exist", 404)
        return ok({"content": self.posts[pid - 1]["raw"]})

    def new_room(self, uids, roomName=""):
        if self.no_chats & set(uids):
            raise refusal(
                "This user has restricted their chat messages. They must follow you before you can chat with them"
            )
        assert len(roomName) <= 50
        number = len(self.rooms) + 1
        room = {"roomId": number, "roomName": html.escape(roomName), "messageCount": 0, "public": False}
        self.rooms[number] = (room, [self.uid, *uids])
        return ok(room)

    def list_rooms(self):
        rooms = [
            room | {"users": [self.users[uid] for uid in members if uid != self.uid]}
            for room, members in reversed(self.rooms.values())
            if self.uid in members
        ]
        return ok({"rooms": rooms[int(self.query.get("start", 0)) :][: int(self.query.get("perPage", 20))]})

    def say(self, room, message, toMid=None):
        if len(message.strip().encode("utf-16-le")) > 2000:
            raise refusal("Chat messages can not be longer than 1000 characters.")
        said = {
            "mid": len(self.messages) + 1,
            "roomId": str(room),
            "timestamp": self.stamp(),
            "deleted": 0,
            "system": 0,
        }
        self.messages.append(said | {"raw": message, "fromUser": self.users[self.uid], "toMid": toMid and str(toMid)})
        self.rooms[room][0]["messageCount"] += 1
        return ok(shown(self.messages[-1]))

    def chat(self, room):
        newest_first = [shown(each) for each in reversed(self.messages) if each["roomId"] == str(room)]
        return ok({"messages": newest_first[int(self.query.get("start", 0)) :][:50][::-1]})

    def set_chats(self, uid, settings):
        self.no_chats = self.no_chats | {uid} if settings["disableIncomingChats"] else self.no_chats - {uid}
        return ok({})

    ROUTES = {  # noqa: RUF012
        "POST /v3/users": new_user,
        "POST /v3/admin/tokens": new_token,
        r"PUT /v3/admin/settings/(\w+)": lambda self, name, value: ok(self.settings.update({name: value}) or {}),
        r"PUT /v3/users/(\d+)/settings": set_chats,
        "GET /self": lambda self: self.users[self.uid],
        r"GET /user/([\w-]+)": user,
        r"GET /user/([\w-]+)/topics": lambda self, slug: {
            "topics": [each for each in self.topics.values() if each["uid"] == self.user(slug)["uid"]]
        },
        "POST /v3/topics": new_topic,
        r"GET /v3/topics/(\d+)": lambda self, tid: ok(self.topic(tid)),
        r"POST /v3/topics/(\d+)": reply,
        r"(PUT|DELETE) /v3/topics/(\d+)/lock": lambda self, how, tid: ok(
            self.topic(tid).update(locked=int(how == "PUT")) or {}
        ),
        r"GET /topic/(\d+)": topic_page,
        r"GET /v3/posts/(\d+)/raw": source,
        r"DELETE /v3/posts/(\d+)/state": lambda self, pid: ok(self.posts[pid - 1].update(deleted=1) or {}),
        "GET /post-queue": lambda self: {
            "posts": [{"id": name, "uid": str(uid)} for name, (uid, _) in self.queue.items()]
        },
        r"POST /v3/posts/queue/([\w-]+)": accept,
        "POST /v3/chats": new_room,
        "GET /v3/chats": list_rooms,
        r"POST /v3/chats/(\d+)": say,
        r"GET /v3/chats/(\d+)/messages": chat,
        r"GET /v3/chats/\d+/messages/(\d+)/raw": lambda self, mid: ok({"content": self.messages[mid - 1]["raw"]}),
        r"DELETE /v3/chats/\d+/messages/(\d+)": lambda self, mid: ok(self.messages[mid - 1].update(deleted=1) or {}),
        r"DELETE /v3/chats/(\d+)/users/(\d+)": lambda self, room, uid: ok(self.rooms[room][1].remove(uid) or []),
    }


def shown(written):
    """NodeBB lists only what it has rendered."""
    return {key: value for key, value in written.items() if key != "raw"} | {"content": "<p>…</p>"}
