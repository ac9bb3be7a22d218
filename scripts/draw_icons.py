"""Draw the pocket edition's home-screen icons from art/icon.svg. Run it as `python -m scripts.draw_icons`."""

from langur_burja.client import assets
from tests.browser.chromium import chromium

FOLDER = assets.HOME.parent / "pocket" / "export" / "icons"
# A phone cuts a maskable icon to its own shape, so the face keeps to the middle of a full square.
ICONS = [("any", 192), ("any", 512), ("maskable", 180), ("maskable", 512)]
STYLES = {"any": "", "maskable": "background: #c5321c; padding: 13%"}

if __name__ == "__main__":
    with chromium() as browser:
        for purpose, size in ICONS:
            page = browser.new_page(viewport={"width": size, "height": size})
            svg = assets.files()["art/icon.svg"].decode()
            page.set_content(f'<body style="margin: 0; display: grid; {STYLES[purpose]}">{svg}')
            page.screenshot(path=FOLDER / f"{purpose}-{size}.png", omit_background=True)
