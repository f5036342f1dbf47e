"""One Selenium window, driven as a visitor would."""

import base64

from selenium.common import WebDriverException
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.driver import AT_REST

PATIENCE = 45  # seconds: the first page waits for a cold browser and a cold server

# WebKit's driver has no folder for downloads and no console, so both are caught in the page.
WATCH = """() => {
    window.complaints = [];
    addEventListener("error", (event) => complaints.push(event.message));
    addEventListener("unhandledrejection", (event) => complaints.push(String(event.reason)));
    HTMLAnchorElement.prototype.click = async function () {
        const reader = new FileReader();
        reader.onload = () => (window.saved = reader.result.split(",")[1]);
        reader.readAsDataURL(await (await fetch(this.href)).blob());
    };
}"""


class Window:
    def __init__(self, driver):
        self.driver = driver

    def run(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def until(self, condition, what):
        # A script fails if its page is replaced meanwhile.
        wait = WebDriverWait(self.driver, PATIENCE, 0.05, [WebDriverException])
        return wait.until(lambda _: condition(), f"waited in vain for {what}")

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector), selector)[0]

    def open(self, url, size=(1280, 860), wait=True):
        is_blank = "() => location.href === 'about:blank'"
        self.driver.get("about:blank")
        self.until(lambda: self.run(is_blank), "a blank page")
        self.driver.set_window_size(*size)
        self.driver.get(url)
        self.until(lambda: not self.run(is_blank) and self.all("body"), url)
        self.run(WATCH)
        return self.settle() if wait else self

    def settle(self):
        self.until(lambda: self.run(AT_REST), "the page to settle")
        assert self.run("() => complaints") == []
        assert [error.text for error in self.all("[data-testid=stException]")] == []
        return self

    def shows(self, **attributes):
        self.find(".stage" + "".join(f'[data-{k}="{v}"]' for k, v in attributes.items()))
        return self.settle()

    def keys(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()
        return self

    def drag(self, element, start, end):
        """From the element's middle, in pixels. With no way to go, it is a click."""
        actions = ActionChains(self.driver, duration=50)
        actions.move_to_element_with_offset(element, *start).click_and_hold()
        if end != start:
            actions.move_to_element_with_offset(element, *end)
        actions.release().perform()
        return self.settle()

    def saved(self):
        """The bytes of the file that the page has just handed out."""
        take = "() => { const file = window.saved; window.saved = null; return file; }"
        return base64.b64decode(self.until(lambda: self.run(take), "a file"))
