"""Ways in that are not the usual one."""


def test_learn_has_its_own_address(visit):
    tab = visit("/learn?v=2&step=2").shows(step=2)
    assert tab.page.get_by_role("dialog").count() == 0


def test_a_style_sheet_that_fails_does_not_hold_up_the_stage(visit, server):
    tab = visit("/")
    tab.page.route("**/stage.css", lambda route: route.abort())
    tab.open(f"{server.url}/iris?v=2&step=2").shows(step=2)
    tab.complaints[:] = [text for text in tab.complaints if "ERR_FAILED" not in text]
