"""The picture that shows how many lives are gone, in three sizes.

Each line is the art, then its timing. A picture has ten steps: a cell timed 0 to 9 appears at the
first to the tenth step, and a cell timed a to j vanishes at it. An untimed cell always shows.
"""

from hangman_tui.engine.state import GameState

STEPS = 10
# With six lives or fewer, a round starts with the scenery complete.
SCENERY = 4

_GALLOWS = (
    r"""
 +---+  # 12222
 |   |  # 1   3
 |   O  # 1   4
 |  /|\ # 1  657
 |  / \ # 1  8 9
=====   #00000
""",
    r"""
  +========+    #  1222222222
  | /      |    #  1 2      3
  |/       |    #  12       3
  |       (_)   #  1       444
  |       /|\   #  1       657
  |      / | \  #  1      6 5 7
  |       / \   #  1       8 9
  |      /   \  #  1      8   9
=======         #0000000
""",
    r"""
    ++=================++     #    112222222222222222222
    ||   //            |      #    11   22            3
    ||  //             |      #    11  22             3
    || //            .-'-.    #    11 22            44444
    ||//            | o o |   #    1122            4 4 4 4
    ||               \ - /    #    11               4 4 4
    ||                '-'     #    11                444
    ||               / | \    #    11               6 5 7
    ||              /  |  \   #    11              6  5  7
    ||             '   |   '  #    11             6   5   7
    ||                / \     #    11                8 9
    ||               /   \    #    11               8   9
    ||             _/     \_  #    11             88     99
 ___||______                  # 00011000000
|___________|                 #0000000000000
""",
)

_SNOWMAN = (
    r"""
*  _    #a  e
 _|_|_ O# eeeee 3
  (") * #  hhh b
--(:)-- #ffiiigg
*(_:_)  #cjjjjj
~~~~~~~ #9877789
""",
    r"""
 *    ___   \|/ # a    eee   333
    _|___|_ -O- #    eeeeeee 333
  *  (o.o)  /|\ #  b  hhhhh  333
     ( - )      #     h h h
 >--(  :  )--<  # fffi  i  iggg
    (  :  )   * #    i  i  i   c
   (   :   )    #   j   j   j
 ~~(_______)~~  # 77jjjjjjjjj77
~~~~~~~~~~~~~~~ #999888888888999
""",
    r"""
   *       _____        \ | / #   a       eeeee        3 3 3
          |     |      -- O --#          e     e      33 3 33
        __|_____|__     / | \ #        eeeeeeeeeee     3 3 3
 *        / o o \             # b        h h h h
         (   >   )            #         h   h   h
   \|     \ \_/ /     |/      #   ff     h hhh h     gg
    '-.  /   o   \  .-'       #    fff  i   i   i  ggg
       '(    o    )'       *  #       fi    i    ig       c
         \   o   /            #         i   i   i
        /         \           #        j         j
       (           )          #       j           j
        \_________/           #        jjjjjjjjjjj
    ~~~~~~~~~~~~~~~~~~~       #    9998887777777888999
       ~~~~~~~~~~~~~          #       9999888889999
______________________________#
""",
)

PICTURES = {"gallows": _GALLOWS, "gentle": _SNOWMAN}


def step(state: GameState) -> int:
    """Up to ten lives every miss is a step, and only losing reaches the last step."""
    if state.over and not state.won:
        return STEPS
    first = min(max(STEPS - state.lives, 0), SCENERY)
    return first + (STEPS - first) * state.wrong // state.lives


def _shows(timing: str, reached: int) -> bool:
    if timing.isdigit():
        return reached > int(timing)
    return timing == " " or reached <= ord(timing) - ord("a")


def draw(picture: str, size: int, reached: int) -> list[str]:
    """The lines of a picture, all of one width, at size 0, 1 or 2."""
    lines = []
    for line in PICTURES[picture][size].strip("\n").splitlines():
        art, timings = line.split("#")
        cells = zip(art, timings.ljust(len(art)), strict=True)
        lines.append("".join(char if _shows(timing, reached) else " " for char, timing in cells))
    return lines
