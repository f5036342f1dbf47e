"""Firefox and WebKit, started through Selenium. One that is missing is an error, never a skip."""

import os
import shutil

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.auto": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
}


def _find(*names):
    for name in names:
        if path := shutil.which(name):
            return path
    raise RuntimeError(f"the tour needs {names[0]} on the PATH; .ci/run installs it on Debian")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = _find("firefox", "firefox-esr")
    options.add_argument("-headless")
    options.page_load_strategy = "none"  # one test holds a file back
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    os.environ["SE_AVOID_STATS"] = "true"  # for when Selenium has to fetch the driver
    # Without this variable, a release build ignores services.settings.server.
    environment = {**os.environ, "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    return webdriver.Firefox(
        options, webdriver.FirefoxService(shutil.which("geckodriver"), env=environment)
    )


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.page_load_strategy = "none"
    return webdriver.WebKitGTK(options, WebKitService(_find("WebKitWebDriver")))


BROWSERS = {"firefox": firefox, "webkit": webkit}
