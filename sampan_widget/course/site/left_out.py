"""What the Python of a site lacks."""

NOT_IN_A_WORKER = ("widgets", "frontend", "course", "__main__.py")
"""Of this package."""

LEFT_OUT = (
    *("pydoc_data/", "unittest/", "xmlrpc/", "wsgiref/", "_pyrepl/", "multiprocessing/", "dbm/"),
    *("pydoc.py", "doctest.py", "pdb.py", "mailbox.py", "imaplib.py", "optparse.py"),
    *("bdb.py", "ftplib.py", "poplib.py", "smtplib.py"),
    *("_pyio.py", "_pydatetime.py", "pickletools.py", "argparse.py", "configparser.py"),
    *("http/cookiejar.py", "http/server.py", "logging/handlers.py", "logging/config.py"),
)
"""Of the standard library. They are of no use to a table or a bot, and a good part of the download."""
