"""A long game through a line that drops, doubles and delays, against the same game with no line."""

import random
import re
from collections import Counter

import httpx

from app.engine.deals import numbered_deal
from app.engine.game import HELP, Game, Status
from app.engine.legal import legal_moves, stock_move
from app.engine.moves import HOME, Column, Command, Transfer
from app.engine.rules import with_house_rules
from app.engine.variants import VARIANTS
from app.web.board.taps import options
from tests.browser.driver import Driver, Gate
from tests.store.contents import every_row, replayed_games

TAPS, NUMBER, RULES = 1000, 5, "redeals=3"
LOOKS_EVERY = 30  # moves. In between, the player taps only cards that lie where they lay
FATES = [*["arrives"] * 3, *["doubled", "unanswered"] * 2, "dropped", "held up", "proxy"]

_COUNT_REQUESTS = """
window.posts = { sent: 0, ended: 0 };
const plainFetch = fetch;
window.fetch = (path, options) => {
  if (options.method !== "POST") return plainFetch(path, options);
  posts.sent++;
  return plainFetch(path, options).finally(() => posts.ended++);
};
window.until = async (isSo) => {
  do await new Promise((resolve) => setTimeout(resolve));
  while (!isSo());
};"""

# Taps on for as long as what is to be tapped can be seen. Then tells if a request is out.
_TAP = """async ([taps, answered]) => {
  const isBusy = () => "isBusy" in board.dataset;
  await until(() => !isBusy() || posts.sent > answered);
  let made = 0;
  for (const [type, selector] of taps) {
    const element = document.querySelector(selector);
    if (!element) break;
    element.dispatchEvent(new MouseEvent(type, { bubbles: true, cancelable: true }));
    made++;
  }
  return [made, isBusy()];
}"""


def on_a_perfect_line(chance):
    """The taps of a restless player, and the log that the rules core makes of them."""
    variant = VARIANTS["josephine"]
    game = Game.start(numbered_deal(variant, NUMBER, with_house_rules(variant.rules, RULES)))
    taps, log = [], []
    while len(taps) < TAPS:
        view = game.view
        if len(log) % LOOKS_EVERY == 0:
            seen = _places(view)
        in_sight = {card for card, _ in seen & _places(view)}
        moves = [move for move in legal_moves(view) if _card_of(view, move) in in_sight]
        choices = [
            *[chance.choice(moves) if moves else None] * 7,
            *[stock_move(view)] * 6,
            *[Command.UNDO if game.done else None] * 5,
            *[Command.REDO if game.undone else None] * 3,
        ]
        action = chance.choice([choice for choice in choices if choice])
        after = game.play(action, auto_play=True, auto_finish=True)
        assert after.status is Status.PLAYING
        if log and chance.random() < 0.02:
            taps += _idle_tap(chance, game, action)
        taps += _taps_for(view, action)
        log.append(after.entry)
        game = after
    return taps, log, game


def _places(view):
    piles = enumerate([view.waste, *view.columns])
    return {(card.id, number) for number, pile in piles for card in pile}


def _card_of(view, move):
    return view.card_moved_by(move).id if isinstance(move, Transfer) else None


def _taps_for(view, action):
    if isinstance(action, Command):
        return [("click", f".tools [value='{action}']")]
    if not isinstance(action, Transfer):
        return [("click", "#stock")]
    card = view.card_moved_by(action)
    source = action.source if isinstance(action.source, Column) else "waste"
    lifted = f"#pile-{source} #c{card.id}"
    likeliest, _, is_obvious = options(view)[card.id]
    if is_obvious and likeliest == str(action):
        return [("click", lifted)]
    place = f"#pile-{'f1' if action.target is HOME else action.target} .slot"
    return [("contextmenu" if is_obvious else "click", lifted), ("click", place)]


def _idle_tap(chance, game, before):
    """One that plays nothing, and so stops a batch: a hint, a refused command or a blocked card."""
    idle = [] if game.undone else [".tools [value='redo']"]
    if not isinstance(before, Transfer):  # a tap on a lit card would play the hint
        idle.append(".tools [value='hint']")
    for number, column in enumerate(game.view.columns[:1], 1):
        if column and column[0].id not in options(game.view):
            idle.append(f"#pile-{number} #c{column[0].id}")
    return [("click", chance.choice(idle))] if idle else []


class BadLine:
    """Carries the page's requests to the server, or fails to."""

    def __init__(self, page, client, chance):
        self.page, self.client, self.chance = page, client, chance
        self.late, self.fates = [], Counter()
        # The first move makes a guest and a game, and the newcomer hears of neither.
        self.to_come = ["unanswered"]

    def carry(self, route):
        asked = route.request
        request = httpx.Request(
            "POST", asked.url, headers=asked.all_headers(), content=asked.post_data
        )
        self.to_come = self.to_come or self.chance.sample(FATES, len(FATES))
        fate = self.to_come.pop()
        self.fates[fate] += 1
        self.deliver_late(share=0.2)
        if fate in ("arrives", "doubled"):
            answers = [self.client.send(request) for _ in range(1 + (fate == "doubled"))]
            headers = {**answers[-1].headers, "content-encoding": "identity"}
            route.fulfill(status=answers[-1].status_code, headers=headers, body=answers[-1].content)
            self.late += [request] * (fate == "doubled")
            return
        if fate != "dropped" and (fate == "unanswered" or self.chance.random() < 0.5):
            self.client.send(request)
        self.late += [request] * (fate != "dropped")
        if fate == "proxy":
            route.fulfill(status=self.chance.choice([502, 503, 504, 429]), body="Try later")
        elif fate != "held up":
            route.abort()
        if fate != "held up":
            self.page.evaluate("n => until(() => posts.ended >= n)", self.fates.total())
        self.page.clock.fast_forward(15_000)

    def deliver_late(self, share):
        for request in [*self.late]:
            if self.chance.random() < share:
                self.late.remove(request)
                self.client.send(request)


def test_a_thousand_taps_end_as_on_a_perfect_line(
    page, client, solver, database_url, expected_errors
):
    expected_errors += ["ERR_FAILED", "status of (50[234]|429)"]
    chance = random.Random(14)
    taps, log, game = on_a_perfect_line(chance)
    page.clock.install()
    page.add_init_script(_COUNT_REQUESTS)
    table = Driver(page).open(f"/play/josephine/{NUMBER}?rules={RULES}")
    gate = Gate(page, re.compile("/play/|/moves"))
    line = BadLine(page, client, chance)
    while True:
        burst = taps[: chance.randrange(1, 50)]
        made, is_busy = page.evaluate(_TAP, [burst, line.fates.total()])
        del taps[:made]
        if is_busy:
            line.carry(gate.take())
        elif not taps:
            break
        else:
            assert made, f"The table has gone astray, and does not show {taps[0]}."
    line.deliver_late(share=1)

    ((stored, stored_log),) = replayed_games(database_url).values()
    assert [entry for entry in stored_log if entry != HELP] == log
    assert len(every_row(database_url)["players"]) == 1
    assert (table.version, stored.game.position) == (len(log), game.position)
    for number, column in enumerate(game.view.columns, 1):
        assert table.cards_now(number) == " ".join(map(str, column))
    assert page.locator("#connection").text_content() == ""
    assert min(line.fates[fate] for fate in FATES) >= 5
    print(f"{len(log)} moves in {line.fates.total()} requests: {dict(line.fates)}")
