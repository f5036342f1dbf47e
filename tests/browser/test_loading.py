"""Ways in that are not the usual one."""


def test_learn_has_its_own_address(visit):
    tab = visit("/learn?v=2&step=2").shows(step=2)
    assert tab.page.get_by_role("dialog").count() == 0
