"""Local stand-ins for Discourse and Discord, which enforce the limits that those two document. Time is the test's."""

import email
import json
import re
import threading
import zlib
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs, urlsplit

KEY = "hush-key"
WEBHOOK = "/api/webhooks/1/hush-token"


class Answer(Exception):
    def __init__(self, status, body, retry_after=None):
        self.status, self.body, self.retry_after = status, body, retry_after


def invalid(words):
    return Answer(422, {"action": "create_post", "errors": [words]})


class Forum:
    page_size = 30
    longest = 32_000

    def __init__(self, now):
        self.now = now
        self.topics = {}
        self.posts = []
        self.uploads = []
        self.announced = []
        self.calls = []
        self.troubles = []  # (method, part of a path, answer, whether the call takes effect first), each used once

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
        if topic_id is None:
            topic_id = self._open(user, title, {user, target_recipients} if private else set(), category)
        earlier = self.in_topic(topic_id)
        if (
            not private
            and earlier
            and earlier[0]["username"] != user
            and [post["username"] for post in earlier[-3:]] == [user] * 3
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
        today = [
            each
            for each in self.topics.values()
            if each["members"] and each["by"] == user and each["time"] > self.now() - 86400
        ]
        if members and len(today) >= 20:
            raise Answer(429, {"errors": ["You've reached the maximum messages allowed per day."]}, 80000)
        topic = len(self.topics) + 1
        self.topics[topic] = {"title": title, "members": members, "by": user, "category": category, "time": self.now()}
        return topic

    def in_topic(self, topic):
        return [post for post in self.posts if post["topic_id"] == topic and not post.get("deleted_at")]

    def answer(self, method, url, headers, body):
        path, query = urlsplit(url).path, parse_qs(urlsplit(url).query)
        self.calls.append((method, path))
        trouble = next((each for each in self.troubles if each[0] == method and each[1] in path), None)
        if trouble is None or trouble[3]:
            route = self._discord if path.startswith("/api/") else self._discourse
            done = route(method, path, query, headers, body)
        if trouble is not None:
            self.troubles.remove(trouble)
            raise trouble[2]
        return done

    def _discourse(self, method, path, query, headers, body):
        if headers["Api-Key"] != KEY:
            raise Answer(403, {"errors": ["You are not permitted to view the requested resource."]})
        user = headers["Api-Username"]
        if found := re.fullmatch(r"/t/(\d+)(/posts)?\.json", path):
            if int(found[1]) not in self.topics:
                raise Answer(404, {"errors": ["The requested URL or resource could not be found."]})
            posts = self.in_topic(int(found[1]))
            if not found[2]:
                return {
                    "post_stream": {
                        "posts": [self._shown(post) for post in posts[:20]],
                        "stream": [post["id"] for post in posts],
                    }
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
        fields = _form(headers, body)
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

    def _discord(self, method, path, query, headers, body):
        if path != WEBHOOK:
            raise Answer(404, {"message": "Unknown Webhook", "code": 10015})
        if method == "POST":
            fields = {"payload_json": body} if "json" in headers["Content-Type"] else _form(headers, body)
            payload = json.loads(fields["payload_json"])
            if not 0 < len(payload["content"]) <= 2000 or query["wait"] != ["true"]:
                raise Answer(400, {"message": "Invalid Form Body"})
            self.announced.append(payload | {"picture": fields.get("files[0]"), "query": query})
        return {"id": "1"}


def _form(headers, body):
    form = email.message_from_bytes(f"Content-Type: {headers['Content-Type']}\r\n\r\n".encode() + body)
    return {
        part.get_param("name", header="content-disposition"): part.get_payload(decode=True)
        for part in form.get_payload()
    }


@contextmanager
def serving(forum, context=None):
    """Gives the address."""

    class Handler(BaseHTTPRequestHandler):
        def respond(self):
            body = self.rfile.read(int(self.headers["Content-Length"] or 0))
            try:
                answer = Answer(200, forum.answer(self.command, self.path, self.headers, body))
            except Answer as error:
                answer = error
            data = (answer.body if isinstance(answer.body, str) else json.dumps(answer.body)).encode()
            self.send_response(answer.status)
            if answer.retry_after is not None:
                self.send_header("Retry-After", str(answer.retry_after))
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data)

        do_GET = do_POST = do_PUT = respond

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        if context is not None:
            server.socket = context.wrap_socket(server.socket, server_side=True)
        thread = threading.Thread(target=server.serve_forever, args=[0.01])
        thread.start()
        try:
            yield f"{'https' if context else 'http'}://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
            thread.join()
