"""What people are painted with. A piece maps cubes to grids, and later pieces cover earlier ones.

A grid is the marks for the top and the bottom, and then rows from the top down, split by `/`. A row
is the front, either side from front to back, and the back; a lone mark fills its part or its row.

    s skin   r cheeks   m mouth   w e eyes   h hair   c shirt   t trousers   k the trade's colour
    b leather   g brass   a steel   n linen   y straw   o wood   f fur   . nothing

A capital is the shade of its small letter, and l, d and i are the lights of h, c and a.
"""

Piece = dict[str, str]

PERSON: Piece = {
    "head": """sS/ s/ s/ s/ s/ swessssews s s/ swessssews ssssSssss s/ srrssssrrs ssssSssss s/
        ssssmmssss s s/ s sssssssSS S""",
    "eyelids": "../ .ss....ss. . ./ .ee....ee. . .",
    "body": """cT/ cCsssscC c c/ ccCssCcc c c/ cccCCccc c c/ cdcccccc c c/ cdcccccc c c/ c/
        CccccccC C CccccccC/ bbbggbbb b b/ CCcCCcCC C CcCCCCcC""",
    "arm": "cS/ c/ cdc cdc c/ c/ c/ c/ C/ d/ s/ sSs s sSs",
    "leg": "TB/ T/ t/ t/ t/ tTTt t t/ t/ T/ b/ b/ B",
}

# Faces
BROWS: Piece = {"head": "../ ./ ./ ./ .HH....HH. . ."}
LASHES: Piece = {"head": "../ ./ ./ ./ ./ e........e . ./ ./ ./ ....mm.... . ."}
SMILE: Piece = {"head": "../ ./ ./ ./ ./ ./ ./ ...m..m... . ./ ....mm.... . ."}
FRECKLES: Piece = {"head": "../ ./ ./ ./ ./ ./ ./ .SrS..SrS. . ."}
SCOWL: Piece = {"head": "../ ./ ./ ./ .HH....HH. . ./ .wHH..HHw. . ./ ./ .ss....ss. . ."}
NOSE: Piece = {"nose": "sS/ s/ r S s"}
STUBBLE: Piece = {"head": "../ ./ ./ ./ ./ ./ ./ ./ SSS....SSS SSS...... ./ S SSSS..... ."}
MOUSTACHE: Piece = {"hair": "../ ./ ./ ./ ./ ./ ./ ...hllh... . ./ ..HH..HH.. . ."}
EYE_PATCH: Piece = {"head": "../ ./ ./ ./ e e e/ .eee...... . ./ .eee...... . ./ ..S....... . .",
                    "eyelids": "../ .ee....... . ./ .ee....... . ."}
BEARD: Piece = {"hair": """.H/ ./ ./ ./ ./ . ..h...... ./ . ..h...... ./ h........h hhh...... ./
    hhhH..Hhhh hhH...... ./ HhhlhhlhhH HHH...... ."""}
LONG_BEARD: Piece = {**BEARD, "beard": """h./ hhH..Hhh h H/ hlhhhhlh h H/ hlhHhhlh H H/
    .hhHhlh. . ./ .HhhhhH. . ./ ...HH... . ."""}

# Hair
CROP: Piece = {"hair": """h./ hlhhhllhhh hhlllhhhh hhllhhhhlh/ HhhHHhhhHH h h/
    H........H Hhhhhhhhh h/ . ..HHhhhhh h/ . ..H..Hhhh hHhhhhhhHh/ . ......HHH H"""}
PARTED: Piece = {"hair": """h./ hhHlllhhhh hhhlllhhh hhhllllhhh/ hH.Hhhhhhh h h/
    H....HHHhh h h/ H........H HHHhhhhhh h/ . ..H..hhhh h/ . .....Hhhh hhHhhhHhhh/
    . ......HHH HHH.HH.HHH"""}
CURLS: Piece = {"hair": """h./ lhHlhhlHhl lhHlhhlHh lhHlhhlHhl/ hHhhHlhhlH hHhhHlhhl hHhhHlhhlH/
    Hh.H..H.hH hlHhlhHhh hlHhlhHhlh/ H........H HhhHhhlhH HhhHhhlhHh/
    . ..H..hHhl hlHhlhHhlh/ . .....HhhH HhhHhhHhhH/ . .......H. .H.HH.H.H."""}
BALDING: Piece = {"hair": """../ ./ ./ . ..hhlhhhh hhlhhhhlhh/ . ..Hhhhhhh h/ . .....Hhhh h/
    . ......HHH H"""}
DRAWN_BACK: Piece = {"hair": """h./ hlllHHlllh hllllhhhh hhhlhhlhhh/ hhhH..Hhhh h h/
    hH......Hh h h/ H........H HHhhhhhhh h/ . H...Hhhhh h/ . .....Hhhh hHhhhhhhHh/
    . ......HHH H"""}
BUN: Piece = {**DRAWN_BACK, "bun": "lH/ hllh hllh hllh/ h khhh h/ h khhh hHHh/ H kHHH H"}
BRAID: Piece = {**DRAWN_BACK, "braid": """hH/ h/ H h hlH/ H h Hhh/ H h hlH/ H h Hhh/ H h hlH/
    H h Hhh/ k/ H h hlh/ H"""}
LONG_HAIR: Piece = {
    "hair": """h./ hlllhhllhh hhllllhhh hhllllllhh/ hhhhhhHhhh h h/ hhHHH..Hhh h h/
        hH......Hh h hHhhhhhHhh/ h........h h hHhhHhhHhh/ H........H Hhhhhhhhh hhhhHhhhhh/
        H........H HhhHhhhhh hhhhHhhhhh/ . .HhHhhHhh h/ . .HHHHhHhh hhHhhhhHhh""",
    "locks": "../ H h hhHhhhhHhh/ H h hhHhhHhHhh/ H H HhhhhHhhhH/ .HHH.HHH.. . ..HHH.HHH."}

# Clothes
BOOTS: Piece = {"leg": "../ ./ ./ ./ ./ ./ B/ b/ bggb b b"}
BARE_ARMS: Piece = {"arm": "../ ./ ./ ./ d/ S/ s/ s"}
GLOVES: Piece = {"arm": ".B/ ./ ./ ./ ./ ./ ./ B/ b/ bBb b bBb"}
VEST: Piece = {"coat": """../ kk....kk k k/ kk....kk K k/ kkK..Kkk K k/ kkkKgkkk k k/ kkkKkkkk k k/
    kKkKgkKk k k/ K"""}
DRESS: Piece = {
    "body": """../ cKssssKc c c/ ccKssKcc . ./ cccKKccc . ./ ./ ./ ./ K/ k k kkkKKkkk/
        c c cccKKccc""",
    "skirt": """../ c/ cCcc ccCcc cCcc/ cCcd ccCcc cCcc/ cCcd ccCcc cCcc/ cCcc ccCcc cCcc/
        Cccc cCccC Cccc/ k/ C"""}
APRON: Piece = {
    "coat": """../ .n....n. . .n....n./ .n....n. . ..n..n../ .nnnnnn. . ...nn.../
        .nnnnnn. . ..n..n../ .nnNNnn. . .n....n./ .nnnnnn. . ./ N N NNNnnNNN/ n . ...NN.../
        n . .""",
    "skirt": "../ nnnn . ./ nNnn . ./ nnnn . ./ nnnn . ./ .nnn . ./ .NNN . ."}
LEATHER_APRON: Piece = {cube: grid.replace("n", "b").replace("N", "B")
                        for cube, grid in APRON.items()}
DUNGAREES: Piece = {"coat": """../ .t....t. . .t....t./ .t....t. . .t....t./ .g....g. . ..t..t../
    .tttttt. . ..tttt../ .ttTTtt. . .tttttt./ .tttttt. . .tttttt./ t/ t/ T"""}
ROBE: Piece = {
    "coat": """k./ k/ ckkkkkkc K k/ ccKggKcc . .KkkkkK./ ..k..k.. . ..KKKK../ ..k..k.. . ./
        ..k..k.. . ./ ..k..k.. . ./ y/ ..k.yk.. . .""",
    "arm": "../ ./ ./ ./ ./ ./ c/ k",
    "skirt": """../ cckC c c/ cckC ccCcc cCcc/ cckC ccCcc cCcc/ cckC ccCcc cCcc/ cckC ccCcc cCcc/
        cckC c c/ cckC c c/ k/ K"""}
MAIL: Piece = {
    "body": """a./ A/ aAaAaAaA aAaAa aAaAaAaA/ AaAaAaAa AaAaA AaAaAaAa/ aAaAaAaA aAaAa aAaAaAaA/
        AaAaAaAa AaAaA AaAaAaAa/ aAaAaAaA aAaAa aAaAaAaA/ A""",
    "arm": "a./ a/ a/ aAa aAa aAa/ AaA AaA AaA/ aAa aAa aAa/ A",
    "shoulder": "iA/ i/ aiaa aiia a/ A"}
TABARD: Piece = {
    "coat": """../ .kK..Kk. . .kkkkkk./ .kkkkkk. . .kkkkkk./ .kkggkk. . .kkkkkk./
        .kggggk. . .kkggkk./ .kkggkk. . .kkggkk./ .kkGGkk. . .kkkkkk./ .KkkkkK. . .KkkkkK./
        bbbggbbb b b/ .kkkkkk. . .kkkkkk.""",
    "skirt": "../ .kkk . kkk./ .kkk . kkk./ .kkk . kkk./ .ggg . ggg."}
JERKIN: Piece = {"coat": """b./ bB....Bb b b/ BBb..bbb B bbbbbbBB/ bBBnnbbb B bbbbbBBb/
    bbBgbbbb b bbbbBBbb/ bbbBBbbb b bbbBBbbb/ bbbnBBbb b bbBBbbbb/ bbbbbBBb b bBBbbbbb/
    k k kkkKKkkk/ bKk.b.bb b.bb. bb.Kb.bb"""}
FURS: Piece = {"shoulder": "fF/ f/ fFff ffFf fFff/ F.FF FF.F F.FF",
               "cape": """fF/ f/ fFffFffFf f fFffFffFf/ F F FfFFfFFfF/ K k k/ K k k/ K k k/ K k k/
        K k kKkkkkkKk/ K k kKkkKkkKk/ K k kKkkKkkKk/ K k kKkkKkkKk/ K k K/ KK.KKK.KK . KK.KKK.KK"""}
CAPE: Piece = {"shoulder": "gG/ g/ aiaa aiia a/ G",
               "cape": "kg/ g" + "/ K k k" * 4 + "/ K k kKkkKkkKk" * 9 + "/ g"}

# Headgear
STRAW_HAT: Piece = {"hat": "y./ yYyyYyyYyy yYyyYyyYy yYyyYyyYyy/ k", "brim": "yY/ Y",
                    "crown": "yy/ y/ yyYyyYyy yyYyyYy yyYyyYyy"}
FEATHERED_HAT: Piece = {
    "hat": "k./ k/ bbbbggbbbb b b", "rim": "kK/ K", "crown": "kk/ k/ k",
    "plume": """../ . .......nnn. ./ . .....nnnnNn ./ . ....nnnNN.. ./ . ...nnNN.... ./
        . ...NN...... ."""}
KERCHIEF: Piece = {"hat": """k./ kknkkkknkk kknkkknkk kknkkkknkk/ K kkkknkkkk kkkknkkkkn/
    . .KKkkkknk knkkkknkkk/ . ...KKKkkk k/ . ......KKK KKkkkkkkKK/ . . ...KkkK.../
    . . ....KK...."""}
CAP: Piece = {"hat": "k./ k/ K kkkkkkkkk k/ . ..KKKKKKK K"}
HEADBAND: Piece = {"hat": "../ ./ ./ k k kkkkKKkkkk/ . . ....Kk..../ . . .....K...."}
HOOD: Piece = {"hat": """c./ c cdddccccc c/ cCCCCCCCCc c c/ cC......Cc c c/ C........C c ccccCccccc/
    C........C c ccccCccccc/ C........C c cccCCccccc/ C........C Ccccccccc c/
    C........C CCcccccCc cCccccccCc/ C........C C C"""}
MASK: Piece = {"hair": """.K/ ./ ./ ./ ./ ./ ./ k k k/ kkKkkkkKkk K K/ KkkKKKKkkK KK....... ."""}
KETTLE_HAT: Piece = {"hat": """a./ aaaaiiaaaa aiiiaaaaa aaaaiiaaaa/ AgAAggAAgA AgAAgAAgA AgAAggAAgA/
    ./ . ...AaAaAa AaAaAaAaAa/ . ...aAaAaA aAaAaAaAaA/ . ...AaAaAa AaAaAaAaAa/
    . ...aAaAaA aAaAaAaAaA/ . ...A..AAA A""", "rim": "aA/ i", "crown": "ia/ aaaiiaaa a a/ a"}
HELM: Piece = {"hat": """i./ aiiiggiiia aiiiiaaaa aaaaggaaaa/ aaaaggaaaa a aaaaggaaaa/ g/
    a...gg...a a a/ a...GG...a aaaAaaaaa a/ a........a aaaAaaaaa a/ A........A aaA..Aaaa a/
    G........G GG....GGG G"""}
CREST: Piece = {"plume": """../ . ..kkkkkk... ./ . .kkkkkkkkk. ./ k kkKkkKkkKkk ./ k kkKkKkkKkkk k/
    K .KKKKKKKKkk k/ . ........KKk k/ . .........KK K/ . ..........K K"""}
HORNED_HELM: Piece = {"hat": """A./ AAAAaaAAAA A AAAAaaAAAA/ AAAAaaAAAA A AAAAaaAAAA/
    bgbbaabbgb bgbbgbbgb bgbbgbbgbb/ . ....fffff f/ . ....FffFf fFffFffFff/
    . .....F.FF F.FF.FF.FF""",
                      "horn": """../ .n... . ...n./ nn... n ...nn/ nn... n ...nn/ nn... n ...nn/
    nnN.. n ..Nnn/ NnnnN N NnnnN/ .NNNN . NNNN."""}

# What they carry
PACK: Piece = {
    "coat": """../ .b....b. . ./ .b....b. . ./ .b....b. . ./ .gBBBBg. . ./ .b....b. . ./
        .b....b. B .""",
    "pack": """bB/ b/ b/ b b bgbbbbgb/ B B BgBBBBgB/ b/ b bOOOb bbOOOObb/ b bogob bboggobb/
        b booob bboooobb/ B""",
    "bedroll": """nN/ nnbnnnnnnbnn n nnbnnnnnnbnn/ nnbnnnnnnbnn nNNn nnbnnnnnnbnn/
        nngnnnnnngnn nNnn nngnnnnnngnn/ NNBNNNNNNBNN N NNBNNNNNNBNN"""}
HAMMER: Piece = {"haft": "oO/ o", "hammer": "aa/ i/ A/ A/ A/ a"}
HOE: Piece = {"haft": "oO/ o", "hoe": "Ai/ A/ a/ a/ i"}
STAFF: Piece = {"staff": "gO/ g/ G" + "/ o/ o/ o/ O" * 5}
SHIELD: Piece = {"shield": """aA/ a/ a akkkkkka a/ a akkggkka a/ a akggggka a/ a akkggkka a/
    a akkGGkka a/ A AkkkkkkA A/ . .AkkkkA. ./ . ..AAAA.. ."""}
TANKARD: Piece = {"tankard": "wO/ w/ oOo oOo oOo/ A/ oOo oOo oOo"}
