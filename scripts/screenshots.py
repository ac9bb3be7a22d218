"""Take the pictures of the game in docs/pictures, by playing it: python -m scripts.screenshots"""

from contextlib import contextmanager
from io import BytesIO
from tempfile import TemporaryDirectory

from PIL import Image

from scripts.machine import ROOT
from tests.browser.chosen_throws import chosen, fix_words
from tests.browser.chromium import LAPTOP, PHONE, chromium, new_device
from tests.browser.playing import HOUSE, MATCH, main, open_table, spot, stake
from tests.serving import SteeredClock, served
from tests.table.evening import seeded_dice

PICTURES = ROOT / "docs" / "pictures"
GAP = 24
# The same words and secrets give the same throws, and a regular has seen the tips.
REGULAR = """crypto.getRandomValues = ((count) => (bytes) => bytes.fill(++count))(0);
  localStorage.tips = '["lay", "clear", "throw", "card", "bet"]'"""
FRAME_MS = 70
# Moves every animation on by hand, so that the film is smooth however slow the machine.
# The page's own clock is held too, so it is prodded to tell the server that it is still there.
STEP = """(ms) => { dispatchEvent(new Event("online")); for (const motion of document.getAnimations()) {
  motion.at = (motion.at ?? -ms) + ms;
  motion.pause();
  if (motion.at < motion.effect.getComputedTiming().endTime) motion.currentTime = motion.at;
  else motion.finish();
} }"""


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
    main(house, "dismiss").wait_for()
    phones.append(picture(house))
    width, height = phones[0].size
    row = Image.new("RGB", (len(phones) * (width + GAP) - GAP, height), "white")
    for place, phone in enumerate(phones):
        row.paste(phone, (place * (width + GAP), 0))
    save(row, "phones.png")
    save(picture(in_a_match(device(size=LAPTOP, scale=1))), "laptop.png")


def film(page):
    """A round: chips are laid, the bots stake, and the dice are shaken and thrown."""
    frames = []

    def roll(ms):
        for _ in range(ms // FRAME_MS):
            page.clock.run_for(FRAME_MS)
            page.evaluate(STEP, FRAME_MS)
            frames.append(Image.open(BytesIO(page.screenshot())).convert("RGB"))

    fix_words(page)
    page.clock.install(time=0)
    open_table(page, "", None, None)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    roll(400)
    for symbol in ("heart", "langur", "langur"):
        spot(page, symbol).dispatch_event("click")
        roll(400)
    main(page, "done").dispatch_event("click")
    while not main(page, "throw").count():
        page.evaluate(STEP, FRAME_MS)
        page.wait_for_timeout(FRAME_MS)
    page.clock.run_for(1000)
    roll(600)
    shaker = page.locator("#shaker").bounding_box()
    page.mouse.move(shaker["x"] + shaker["width"] / 2, shaker["y"] + shaker["height"] / 2)
    page.mouse.down()
    roll(600)
    page.mouse.up()
    main(page, "skip").wait_for()
    roll(4600)
    frames[0].save(
        PICTURES / "round.webp",
        save_all=True,
        append_images=frames[1:],
        duration=FRAME_MS,
        quality=65,
        minimize_size=True,
    )


@contextmanager
def devices(browser, dice, speed):
    """A way to open pages on a server with these dice."""
    with TemporaryDirectory() as folder, served(folder, dice, SteeredClock(speed)) as server:

        def device(lang="en", size=PHONE, scale=1.5):
            page = new_device(browser, server.port, lang, size, device_scale_factor=scale)
            page.set_default_timeout(60_000)
            page.add_init_script(REGULAR)
            page.goto("/")
            return page

        yield device
        for context in browser.contexts:
            context.close()


if __name__ == "__main__":
    with chromium() as browser:
        with devices(browser, seeded_dice(1), speed=5) as device:
            take(device)
        with devices(browser, chosen(("langur langur langur", 2)), speed=1) as device:
            film(device(scale=1))
