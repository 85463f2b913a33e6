"""Reads a QR code from a screenshot, with a decoder that shares nothing with our encoder."""

from base64 import b64encode

from tools import ROOT

_DECODE = """async (png) => {
  const image = new Image();
  image.src = `data:image/png;base64,${png}`;
  await image.decode();
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  return jsQR(context.getImageData(0, 0, image.width, image.height).data, image.width, image.height)?.data;
}"""


def scan(page):
    """The text of the code that is on the screen now, with no scrolling."""
    png = b64encode(page.screenshot()).decode()
    page.add_script_tag(path=ROOT / "node_modules" / "jsqr" / "dist" / "jsQR.js")
    return page.evaluate(_DECODE, png)
