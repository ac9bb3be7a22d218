"""Take the pictures of the game in docs/pictures, by playing it: python -m scripts.screenshots"""

from io import BytesIO
from tempfile import TemporaryDirectory

from PIL import Image

from scripts.machine import ROOT
from tests.browser.chromium import LAPTOP, PHONE, chromium, new_device
from tests.browser.playing import HOUSE, MATCH, main, open_table, spot, stake
from tests.serving import SteeredClock, served
from tests.table.evening import seeded_dice

PICTURES = ROOT / "docs" / "pictures"
GAP = 24
# The same words and secrets give the same throws, and a regular has seen the tips.
REGULAR = """crypto.getRandomValues = ((count) => (bytes) => bytes.fill(++count))(0);
  localStorage.tips = '["lay", "clear", "throw", "card", "bet"]'"""


def picture(page):
    page.wait_for_timeout(700)
    page.mouse.move(0, 0)
    return Image.open(BytesIO(page.screenshot())).convert("RGB")


def save(image, name):
    image.quantize(256, kmeans=2).save(PICTURES / name, optimize=True)


def in_a_match(page):
    open_table(page, "", None, None, settings={**MATCH, "difficulty": "master"})
    for _ in range(2):
        stake(page, "langur", 10)
        if page.locator('.seat[data-seat="0"] .deals').count():
            main(page, "throw").click()
        main(page, "dismiss").click()
    page.click('.size[value="10"]')
    for symbol in ("heart", "heart", "langur"):
        spot(page, symbol).click()
    return page


def take(device):
    phones = [picture(device()), picture(in_a_match(device()))]
    nepali = in_a_match(device("ne"))
    main(nepali, "done").click()
    main(nepali, "dismiss").wait_for()
    phones.append(picture(nepali))
    house = open_table(device(), None, "", None, None, settings=HOUSE)
    for symbol in ("burja", "heart", "club"):
        spot(house, symbol).click()
    main(house, "done").click()
    main(house, "skip").wait_for()
    phones.append(picture(house))
    width, height = phones[0].size
    row = Image.new("RGB", (len(phones) * (width + GAP) - GAP, height), "white")
    for place, phone in enumerate(phones):
        row.paste(phone, (place * (width + GAP), 0))
    save(row, "phones.png")
    save(picture(in_a_match(device(size=LAPTOP, scale=1))), "laptop.png")


if __name__ == "__main__":
    with (
        TemporaryDirectory() as folder,
        served(folder, seeded_dice(1), SteeredClock(speed=5)) as server,
        chromium() as browser,
    ):

        def device(lang="en", size=PHONE, scale=1.5):
            page = new_device(browser, server.port, lang, size, device_scale_factor=scale)
            page.add_init_script(REGULAR)
            page.goto("/")
            return page

        take(device)
