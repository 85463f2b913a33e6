"""The table on the page that opens links."""

from ..activities.homework.opener import OpenerActivity
from .layout import LayoutLike
from .surface import Surface


class Opener(Surface[OpenerActivity]):
    """Opens a link or a file that was sent. In the course, it opens the link in the page's address."""

    def __init__(self, link: str = "", *, layout: LayoutLike = None) -> None:
        activity = OpenerActivity()
        if link:
            activity.open_pasted(link)
        super().__init__(activity, layout)
