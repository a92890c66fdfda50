"""The colours every texture shares.

Each ramp runs from dark to light, cool in its shadows and warm in its highlights. The ramps of
materials that cover whole hillsides take small steps in the middle, so that they can carry detail
up close and still look calm from afar.
"""

Colour = tuple[int, int, int, int]
Ramp = tuple[Colour, ...]

CLEAR: Colour = (0, 0, 0, 0)
WHITE: Colour = (255, 255, 255, 255)


def with_alpha(colour: Colour, alpha: int) -> Colour:
    return (colour[0], colour[1], colour[2], alpha)


def _ramp(codes: str, alpha: int = 255) -> Ramp:
    channels = (bytes.fromhex(code) for code in codes.split())
    return tuple((red, green, blue, alpha) for red, green, blue in channels)


# Rock
STONE = _ramp("50525d 64666e 77787d 838487 8d8e8e 989895 a6a59e b9b6ab")
PEBBLE = _ramp("5a5254 726a68 857b77 968b83 a69b90 b7ada0")
GRANITE = _ramp("5f4e52 7d6462 977670 a4827a af8e83 bfa093 d3c0b3")
LIMESTONE = _ramp("857d6e 9f9783 b1a992 beb69e c8c1a9 d3cdb6 e1ddc8")
MARBLE = _ramp("8f93a3 adb0bb c6c8ce d8d8da e4e3e1 eeece7 f9f7f1")
BASALT = _ramp("24242e 31313c 3d3d48 484751 53525b 605e65 757276")
SLATE = _ramp("2c3142 394052 454d5f 4e586a 576273 636f7f 798691")
CHALK = _ramp("a9a8a6 c6c4ba d8d6c9 e2e0d2 eae8db f1efe3 faf9f0")
TUFF = _ramp("4a504c 5c635a 6d7467 787f6f 828977 909580 a3a690")
DRIPSTONE = _ramp("57413a 6e5445 836650 93755a a08265 b09373 c5ab88")
OBSIDIAN = _ramp("120e1f 1a142d 241b3d 302350 44326b 665096 a58cd0")
BRICK = _ramp("70372f 8b4336 a0503b b05d42 be6d4b cd8259")
MORTAR = _ramp("94806f ad9a84 c2b199")
PLASTER = _ramp("a89b88 c7bca5 d9cfb8 e3dac4 e9e1cd f0e9d7 f8f3e4")

# Ground and water
DIRT = _ramp("593b30 6c4935 7b563c 886141 946c48 a37b52 b59068")
DRY_DIRT = _ramp("70523a 866443 98754d a58156 af8b5d ba9868 c9aa7b")
LITTER = _ramp("4f3c2a 5c482d 6a5632 786238 886d3c 9c7d44")
MUD = _ramp("33272a 41312f 4d3a34 574239 614a3e 6f5848 8c7866")
PEAT = _ramp("261d1f 322524 3d2d28 48352c 543e31 664c38 7d6244")
CLAY = _ramp("6f7488 838a9b 9299a8 9ca3b0 a5abb6 b0b6be c1c5c9")
SAND = _ramp("ab8558 c19f6b d3b67f dec38c e4cc96 ead5a2 f2e2b6")
RED_SAND = _ramp("8a472d a55a35 b7693c c27542 ca7f49 d28b53 dfa068")
ASH = _ramp("3e3b44 504c54 5d5960 67636a 6f6b70 7b777a 949090")
SNOW = _ramp("8fa5cf a9bee2 bdd0ee cedef7 dbe9fd ecf5ff")
ICE = _ramp("6f9bd6 84b0e3 96c0ec a3cbf1 b0d5f4 c6e4f9 e8f6fd")
WATER = _ramp("1a6fcb 1e7cd5 2488dc 3399e4 55b3ee", alpha=175)
LAVA = _ramp("8f2418 bb3517 dc4e16 ef6c1b f88f26 fdb63b ffdf70")

# Foliage
GRASS = _ramp("37663a 477c3c 558e3e 619b41 6ca544 79b049 8abb52 a6cf64")
MOSS = _ramp("31512f 3e6333 4b7436 588238 65903c 78a044 94b656")
STRAW = _ramp("76552c 967034 b08a3d c39f47 d1b053 dfc266 eed888")
SAGE = _ramp("3e5a48 52725a 6a8a6a 84a27c a0b992 bfd0ac")
OAK_LEAF = _ramp("245236 2e6538 3a783b 498c3f 5ea145 7bb752")
BIRCH_LEAF = _ramp("446f38 57853c 6d9a40 85af47 9fc355 bdd76d")
PINE_LEAF = _ramp("1a403d 215044 2a614b 367453 47885c 61a069")
JUNGLE_LEAF = _ramp("164a34 1c5f36 25773a 32903e 4aa945 74c455")
ACACIA_LEAF = _ramp("3f552d 516a30 647e34 799239 90a643 adbc58")
WILLOW_LEAF = _ramp("35603f 447548 578a51 6c9f5b 85b46a a5c982")
CHERRY_LEAF = _ramp("b0608a cc7aa0 e196b4 efb0c6 f8c9d7 ffe6ea")
MAPLE_LEAF = _ramp("7a2a27 9c3628 bd4a2a d6642e e98436 f6a948")
KELP = _ramp("2c472b 3d5b2d 527130 6a8734 869e3e abb755")

# Wood
WOOD = _ramp("65432c 835a36 9e7142 af814b ba8d53 c59a5e d4ad71")
OAK_BARK = _ramp("3d2a23 4e3628 5f432d 705134 82613c 96744a")
BIRCH_BARK = _ramp("403c44 6a6568 a6a3a0 c8c6bf dad8ce e7e4d8 f4f0e3")
PINE_BARK = _ramp("392621 4b3028 5d3b2d 6f4733 81563a 956745")
JUNGLE_BARK = _ramp("3a3022 4d3f27 61502e 736036 857140 9a8650")
ACACIA_BARK = _ramp("453e40 595050 6b625e 7c736b 8d8478 a19888")
WILLOW_BARK = _ramp("36322b 484234 5a523e 6b6349 7d7556 928a68")
CHERRY_BARK = _ramp("321e28 44272f 553137 653c3f 794b49 a67c68")
MAPLE_BARK = _ramp("40302e 54413a 675146 786051 89715e 9d866f")
PALM_BARK = _ramp("5a4430 74593a 8c6f47 a08354 b19562 c4aa76")

# Metals and gems
COAL = _ramp("16161d 212129 2d2d37 3b3b46 50505c 747583")
COPPER = _ramp("6b3427 974a2e bd6538 d67f47 eaa065 fbcb9a")
VERDIGRIS = _ramp("275c58 347a6c 44967f 56ab8f 72c2a3 a2dcc0")
TIN = _ramp("4f6064 718688 93a8a6 aec1bb c8d7cf e8f1e6")
IRON = _ramp("3f4049 5a5b64 787981 92939a acadb1 d0d0cf")
RUST = _ramp("55342f 7a4a3a 9f684c bd8a68 d6ac8a ecd1b4")
SILVER = _ramp("5c6488 8891b3 b1bad3 ced5e6 e5eaf4 ffffff")
GOLD = _ramp("855019 b87a1e dfa428 f3c436 fce05e fff7b8")
BRONZE = _ramp("523322 6b4428 8c5a2e b57c38")
EMERALD = _ramp("0e4d38 147545 1ea055 35c56b 74e594 ccfcd6")
SAPPHIRE = _ramp("1a2268 233a9e 2e57cc 447be8 78abf8 cce2ff")
DIAMOND = _ramp("2a7088 3ea0b4 62cbd6 92e5e6 c4f6f2 ffffff")
CRYSTAL = _ramp("43287f 603aab 7f52cf 9d70e6 bd97f5 dec4fd f8efff")

# Light, petals and dyes
GLASS = _ramp("78a5bd 9cc5d6 c3e2e9 eefafa")
FLAME = _ramp("d9702a ef9533 fab943 ffd662 ffeb9a fffadb")
GLOW = _ramp("16495c 1a6a7e 2092a4 30bac6 5fdde0 a4f5ee e4fffa")
RED = _ramp("52202f 9f2633 cd3635 ea5540 fa8560")
ORANGE = _ramp("8a3f1c b4561c d26e1e e48725 f0a034 f9be55")
YELLOW = _ramp("c98522 e8a925 f8cb32 ffe35a fff4a3")
BLUE = _ramp("37378f 405cc4 5480e3 78a6f4 b0d0fc")
VIOLET = _ramp("4d3585 6b4cad 8a6acd a98de2 cdb8f3")
PINK = _ramp("7c2f5c a84379 cc5f95 e483ad f4abc6 fdd5e0")
CORAL = _ramp("8c3040 b44448 d85c4c ee7c56 f8a56e fdd6a0")
MOON = _ramp("9fadd0 b8c4df d0d9eb e5ebf4 f8f9f7")
WARNING = _ramp("000000 ff00ff")

# For pictures that a recipe tints: nearly white, with the same lean from cool to warm.
PALE = _ramp("8a7f80 aba09c cbc2ba ded7cd ebe5da f5f0e5 fffdf4")

# Tools and armour: bigger steps than a block's, so that a thin shape still shows its form.
WHITTLED = _ramp("4e3628 6b4c31 80603c 977449 ac8a5a c2a473")
KNAPPED = _ramp("3c3e49 50525d 696b73 838487 9f9e9a bdbab0")
CAST_BRONZE = _ramp("552a18 86431a b5651d dc8c28 f4b44e fff0bc")
STEEL = _ramp("41444f 6b6f7b 93979f b9bcc0 dadcdb fafaf5")
LINEN = _ramp("6b5644 978066 b7a283 cfbd9b e4d6b6 f6edd4")
