"""Phones that are not set up as the developer's is."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.playing import open_table, path_of, sit


def emulate(command, **settings):
    return lambda page: page.context.new_cdp_session(page).send(f"Emulation.{command}", settings)


def test_a_forced_dark_mode_leaves_our_colours_and_a_code_that_decodes(visit):
    page = visit(
        before=emulate("setAutoDarkModeOverride", enabled=True), device_scale_factor=2, color_scheme="dark"
    )
    page.click("#invite")
    expect(page.locator(".qr")).to_be_visible()

    def paper():
        return (
            Image.open(io.BytesIO(page.locator(".invitation").screenshot())).convert("L").getpixel((20, 20))
        )

    assert paper() > 200
    page.evaluate("document.querySelector('[name=color-scheme]').remove()")  # Samsung's browser ignores it.
    assert paper() < 100
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.locator(".qr").screenshot())))
    assert code.text == page.url


def test_blocked_cookies_are_named_before_any_table_or_seat_is_made(visit):
    host = open_table(visit(), "Aama", start=False)
    page = visit(before=emulate("setDocumentCookieDisabled", disabled=True))
    page.click("#play-match")
    expect(page.get_by_role("alert")).to_contain_text("blocks cookies")
    page.goto(path_of(host))
    expect(page.locator(".sit")).to_contain_text("blocks cookies")
    expect(page.locator(".sit input")).to_have_count(0)
    expect(host.locator(".people li")).to_have_count(1)


def test_someone_sitting_down_does_not_disturb_a_word_being_composed(visit):
    host = open_table(visit(), "Aama", start=False)
    sit(visit(path_of(host)), "Ram")
    host.click("#talk")
    field, keyboard = host.get_by_role("textbox", name="Say something"), host.context.new_cdp_session(host)
    field.focus()
    keyboard.send("Input.imeSetComposition", {"text": "nam", "selectionStart": 3, "selectionEnd": 3})
    sit(visit(path_of(host)), "Sita")
    expect(host.get_by_role("switch", name="Mute Sita")).to_be_visible()
    keyboard.send("Input.insertText", {"text": "नमस्ते"})
    expect(field).to_have_value("नमस्ते")
