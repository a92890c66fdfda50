"""The ramps of hides, feathers and bones. Like the palette's, they are cool in their shadows."""

from palette import Colour, _ramp, with_alpha

GLOWING = 254

INK: Colour = (26, 20, 32, 255)
EYE_WHITE: Colour = (244, 240, 230, 255)

FLEECE = _ramp("8f8688 b0a6a0 cdc4b7 e2dacb efe9db faf6ec")
SOOT = _ramp("1f1c26 2b2731 38333d 464049 575058 6d6569")
CHESTNUT = _ramp("3e2420 562f23 6f3d27 874c2c 9d5e35 b47544")
TAN = _ramp("553527 73482e 8f5d37 a87343 be8b54 d3a66c")
FLESH = _ramp("86495a ab6470 c98185 df9c97 edb4a8 f7cdbb")
RUSSET = _ramp("54261f 7a3521 9e4a25 bb632c d3823b e6a655")
HORN = _ramp("5d5048 86765f ab9a7a cbbc98 e2d7b6 f3edd5")
BONE = _ramp("575360 837d7e aaa395 c9c2ad dfd9c2 f1eddb")
PALLOR = _ramp("2f3a42 425254 576b64 6d8372 879b82 a6b595")
RAGS = _ramp("241c22 35272a 473430 5a4338 6e5443")
SHROUD = _ramp("17242a 1e3333 27443d 325647 416a52 56805f")
CHITIN = _ramp("17121d 231a28 322334 432e40 573b4b 714f58")
ROYAL = _ramp("22142b 331a3a 472147 5d2a52 76375c")


def glowing(colour: Colour) -> Colour:
    """Marks an ink as one that shines in the dark."""
    return with_alpha(colour, GLOWING)
