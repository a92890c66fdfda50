"""Who wears what. Each rig has a list of looks, of which an entity's RefID picks one."""

from dataclasses import dataclass

from people import wardrobe as w

PALE, FAIR, TAN, BROWN, DARK = "fbdcc2", "f2c29b", "e0a878", "b07a4e", "7c4e32"
BLACK, CHESTNUT, BLOND, GINGER, UMBER, GREY, WHITE = (
    "332b36", "7a4a28", "e6bc58", "c85a28", "4a3024", "9c9aa0", "e8e6e4")
MADDER, WOAD, MOSS, OCHRE, PLUM, TEAL, ROSE, CREAM, SOOT, EARTH, NAVY = (
    "bc4438", "3c74bc", "568e48", "d9a032", "84549c", "2f8f90", "dc8298", "e6dcc2", "44444f",
    "6e5238", "36466e")


@dataclass(frozen=True)
class Look:
    skin: str
    hair: str
    shirt: str
    trousers: str
    trade: str
    pieces: list[w.Piece]


_MEN = [
    Look(FAIR, CHESTNUT, MOSS, EARTH, OCHRE, [w.CROP, w.BROWS, w.BOOTS]),
    Look(DARK, BLACK, CREAM, NAVY, MADDER, [w.CURLS, w.SMILE, w.VEST]),
    Look(PALE, GINGER, WOAD, EARTH, CREAM, [w.PARTED, w.BEARD, w.FRECKLES]),
    Look(TAN, UMBER, OCHRE, SOOT, TEAL, [w.CROP, w.MOUSTACHE, w.CAP, w.BOOTS]),
    Look(BROWN, GREY, CREAM, EARTH, MOSS, [w.BALDING, w.BROWS, w.BEARD, w.NOSE, w.VEST]),
    Look(FAIR, BLOND, MADDER, NAVY, CREAM, [w.PARTED, w.SMILE, w.BARE_ARMS]),
]
_WOMEN = [
    Look(FAIR, BLOND, WOAD, CREAM, CREAM, [w.BRAID, w.LASHES, w.DRESS]),
    Look(BROWN, BLACK, OCHRE, EARTH, MADDER, [w.BUN, w.LASHES, w.SMILE, w.DRESS]),
    Look(PALE, GINGER, MOSS, CREAM, OCHRE, [w.LONG_HAIR, w.LASHES, w.FRECKLES, w.DRESS]),
    Look(TAN, UMBER, ROSE, CREAM, WOAD, [w.BRAID, w.LASHES, w.KERCHIEF, w.DRESS]),
    Look(DARK, BLACK, TEAL, CREAM, OCHRE, [w.CURLS, w.LASHES, w.HEADBAND, w.DRESS]),
    Look(FAIR, CHESTNUT, CREAM, SOOT, PLUM, [w.LONG_HAIR, w.LASHES, w.SMILE, w.VEST, w.BOOTS]),
]
_FARMER = [w.BARE_ARMS, w.BOOTS, w.DUNGAREES, w.STRAW_HAT, w.HOE]
_SMITH = [w.BARE_ARMS, w.GLOVES, w.BOOTS, w.LEATHER_APRON, w.HEADBAND, w.HAMMER]
_INNKEEPER = [w.BARE_ARMS, w.APRON, w.TANKARD]
_TRADER = [w.BOOTS, w.PACK, w.FEATHERED_HAT]
_GUARD = [w.MAIL, w.GLOVES, w.BOOTS, w.TABARD, w.KETTLE_HAT, w.SHIELD]
_BANDIT = [w.GLOVES, w.BOOTS, w.JERKIN]

CAST = {
    "man": _MEN,
    "woman": _WOMEN,
    "farmer": [
        Look(TAN, CHESTNUT, CREAM, WOAD, MADDER, [w.CROP, w.STUBBLE, *_FARMER]),
        Look(FAIR, GINGER, MADDER, NAVY, MOSS, [w.BRAID, w.LASHES, w.FRECKLES, *_FARMER]),
        Look(DARK, GREY, OCHRE, MOSS, WOAD, [w.CROP, w.BEARD, *_FARMER])],
    "smith": [
        Look(TAN, BLACK, GREY, SOOT, MADDER, [w.CROP, w.BROWS, w.BEARD, *_SMITH]),
        Look(FAIR, BLOND, SOOT, SOOT, MADDER, [w.BUN, w.BROWS, *_SMITH])],
    "innkeeper": [
        Look(FAIR, UMBER, MOSS, SOOT, MOSS, [w.BALDING, w.BROWS, w.MOUSTACHE, *_INNKEEPER]),
        Look(TAN, CHESTNUT, MADDER, CREAM, OCHRE,
             [w.BUN, w.LASHES, w.SMILE, w.DRESS, *_INNKEEPER])],
    "elder": [Look(FAIR, WHITE, PLUM, SOOT, CREAM,
                   [w.BALDING, w.BROWS, w.NOSE, w.LONG_BEARD, w.ROBE, w.STAFF])],
    "trader": [
        Look(BROWN, BLACK, OCHRE, EARTH, PLUM, [w.CROP, w.MOUSTACHE, *_TRADER]),
        Look(PALE, CHESTNUT, TEAL, SOOT, MADDER, [w.LONG_HAIR, w.LASHES, w.SMILE, *_TRADER])],
    "guard": [
        Look(FAIR, CHESTNUT, NAVY, SOOT, WOAD, [w.MOUSTACHE, w.BROWS, *_GUARD]),
        Look(DARK, BLACK, NAVY, SOOT, WOAD, [w.BROWS, *_GUARD]),
        Look(TAN, BLOND, NAVY, SOOT, WOAD, [w.BRAID, w.LASHES, *_GUARD])],
    "captain": [Look(TAN, GREY, NAVY, NAVY, WOAD,
                     [w.MAIL, w.GLOVES, w.BOOTS, w.TABARD, w.CAPE, w.HELM, w.CREST])],
    "bandit": [
        Look(FAIR, BLACK, SOOT, SOOT, MADDER, [w.SCOWL, w.MASK, w.HOOD, *_BANDIT]),
        Look(BROWN, BLACK, "4c5a3c", SOOT, MADDER, [w.SCOWL, w.MASK, w.HOOD, *_BANDIT]),
        Look(TAN, UMBER, SOOT, EARTH, MADDER,
             [w.SCOWL, w.STUBBLE, w.EYE_PATCH, w.KERCHIEF, w.BARE_ARMS, *_BANDIT])],
    "bandit_chief": [Look(TAN, GINGER, SOOT, SOOT, "8e2a2c",
                          [w.SCOWL, w.LONG_BEARD, w.BARE_ARMS, *_BANDIT, w.FURS, w.HORNED_HELM])],
}
SCALES = {"smith": 1.04, "elder": 0.96, "captain": 1.04, "bandit_chief": 1.12}
