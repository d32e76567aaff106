"""Times an idle `tablepost mail` against Dovecot, with an empty mailbox and with 20,000 unrelated mails.

Run it from the project's folder, with the Python that has Tablepost and its test tools installed.
"""

import json
import sys
import tempfile
from pathlib import Path

from imapclient import IMAPClient
from measure import measure, run_once

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.post.servers import PASSWORD, dovecot, make_certificate

MAILS = 20_000


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary, dovecot(*make_certificate(Path(temporary))) as (port, _):
        folder, server = Path(temporary), {"host": "127.0.0.1", "port": port, "security": "none"}
        mail = {
            "address": "referee@example.org",
            "imap": server,
            "smtp": server,
            "password_command": f"echo {PASSWORD}",
        }
        (folder / "post.json").write_text(json.dumps({"mail": mail}))
        tablepost = [sys.executable, "-m", "tablepost"]
        run_once([*tablepost, "new", "goldfish", "club.json", *(f"--player={name}" for name in "ABC")], folder)
        command = [*tablepost, "mail", "club.json", "--settings", "post.json"]
        print(f"| An idle `mail` over IMAP, with an empty mailbox | {measure(command, folder)} |")
        with IMAPClient("127.0.0.1", port, ssl=False) as client:
            client.login("referee@example.org", PASSWORD)
            for _ in range(MAILS // 500):
                client.multiappend("INBOX", [b"From: a@example.org\r\nSubject: Lunch?\r\n\r\nHi\r\n"] * 500)
        print(f"| The first pass after {MAILS:,} other mails have come | {run_once(command, folder)} |")
        print(f"| An idle pass after that | {measure(command, folder)} |")


if __name__ == "__main__":
    main()
