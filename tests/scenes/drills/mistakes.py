"""What the drills and the table have kept as mistakes."""


def every_page(me):
    words = me.words()
    while me.find(("reader", "More")):
        me.key("pagedown")
        words += " " + me.words()
    return words


def every_tab(me):
    words = ""
    for _ in me.find("tab").labels:
        words += " " + every_page(me)
        me.key("t")
    return words


def mistakes(me):
    return me.app.stores.database.read("SELECT source FROM mistakes")
