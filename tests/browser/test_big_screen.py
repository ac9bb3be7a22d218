"""The television."""

from playwright.sync_api import expect

from tests.browser.chromium import LAPTOP
from tests.browser.looks import assert_apart, assert_in_view
from tests.browser.playing import open_table, path_of, sit


def test_a_wide_lobby_hides_nothing_and_the_big_screen_is_nobodys_presence(visit):
    host = open_table(visit(size=LAPTOP), "Aama", start=False)
    guest = visit(path_of(host))
    expect(guest.locator(".sit")).to_be_visible()
    expect(guest.locator(".go")).to_be_hidden()
    sit(guest, "Ram")
    expect(guest.locator(".go")).to_have_text("Waiting for the host to start")
    assert_apart(host, "lb-lobby > :visible")
    host.get_by_role("link", name="Big screen").click()
    host.set_viewport_size({"width": 1920, "height": 1080})
    host.wait_for_url("**/screen")
    expect(host.locator(".qr")).to_be_visible()
    assert_apart(host, "lb-lobby > :visible")
    assert_in_view(host, ".qr, .code, .people li")
    expect(guest.locator(".people li").first).to_contain_text("away")
    host.click("#menu")
    host.get_by_role("link", name="Back to the table").click()
    expect(guest.locator(".people li").first).not_to_contain_text("away")
