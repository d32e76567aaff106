"""Games by email: IMAP and SMTP, or folders of `.eml` files."""
