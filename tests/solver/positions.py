"""Random rules and positions for the solver's tests, and brute force over the rules core."""

from dataclasses import replace
from random import Random

from app.engine.cards import KING, SUITS, Card
from app.engine.deals import in_dealing_order, numbered_deal
from app.engine.errors import MalformedError
from app.engine.legal import legal_moves
from app.engine.moves import HOME, Transfer
from app.engine.position import Position, apply, opening
from app.engine.rules import HOUSE_RULES, Rules
from app.engine.variants import FORTY_THIEVES, VARIANTS


def deal(key, number):
    return opening(numbered_deal(VARIANTS[key], number))


def random_rules(random: Random, **fixed):
    while True:
        chosen = {key: random.choice([*values.values()]) for key, values in HOUSE_RULES.items()}
        # Half of the time a rule stays standard, or a sample would seldom be near a real game.
        chosen = {key: value for key, value in chosen.items() if random.random() < 0.5}
        try:
            return Rules(**chosen | fixed)
        except MalformedError:
            continue


def random_position(random: Random, **fixed):
    """A position from a careless game of random rules."""
    rules = random_rules(random, **fixed)
    position = opening(numbered_deal(FORTY_THIEVES, random.randrange(10**9) + 1, rules))
    for _ in range(random.randrange(100 * rules.decks)):
        moves = legal_moves(position.view)
        home = [move for move in moves if isinstance(move, Transfer) and move.target is HOME]
        if moves:
            position = apply(
                position, random.choice(random.choice([home, moves[:1], moves]) or moves)
            )
    return position


def small_ending(random: Random):
    """A whole pack with few cards left to play, in so few columns that it may well be lost."""
    width = random.randint(1, 3)
    rules = random_rules(random, decks=random.randint(1, 2), columns=width, depth=3, hidden=0)
    heights = [KING] * 4 * rules.decks
    short = random.sample(range(len(heights)), random.randint(1, 4))
    for _ in range(random.randint(6, 10)):
        heights[random.choice(short)] -= 1
    piles = sorted((index // rules.decks, -height) for index, height in enumerate(heights))
    suits = [([Card(rank + 1, SUITS[suit]) for rank in range(KING)], -low) for suit, low in piles]
    left = [card for cards, height in suits for card in cards[height:]]
    random.shuffle(left)
    *columns, waste, stock = dealt = [[] for _ in range(width + 2)]
    for card in in_dealing_order(left):
        random.choice([*dealt, *columns]).append(card)
    hidden = [random.choice([0, random.randrange(len(column) or 1)]) for column in columns]
    return Position(
        rules,
        tuple(tuple(column[count:]) for column, count in zip(columns, hidden, strict=True)),
        tuple(tuple(column[:count]) for column, count in zip(columns, hidden, strict=True)),
        tuple(tuple(cards[:height]) for cards, height in suits),
        tuple(waste),
        tuple(stock),
    )


def essence(position):
    """The same for positions that differ only in the order of columns, or in endless redeals."""
    columns = tuple(sorted(zip(position.face_down, position.columns, strict=True)))
    redeals = 0 if position.rules.redeals is None else position.redeals
    return columns, position.waste, position.stock, redeals


def brute_force(position, limit):
    """Whether any legal moves win, or None if that takes more than `limit` positions."""
    seen, pending = {essence(position)}, [position]
    while pending and len(seen) < limit:
        position = pending.pop()
        if position.view.won:
            return True
        following = [apply(position, move) for move in legal_moves(position.view)]
        for after in sorted(following, key=lambda after: after.view.home):
            if essence(after) not in seen:
                seen.add(essence(after))
                pending.append(after)
    return None if pending else False


def reshuffled(position, random: Random):
    """The same view, with the unseen cards in another order."""
    stock = () if position.redeals else position.stock
    cards = [*stock, *(card for pile in position.face_down for card in pile)]
    random.shuffle(cards)
    face_down = tuple(tuple(cards.pop() for _ in pile) for pile in position.face_down)
    return replace(position, face_down=face_down, stock=tuple(cards) or position.stock)


def after(position, moves):
    for move in moves:
        position = apply(position, move)
    return position
