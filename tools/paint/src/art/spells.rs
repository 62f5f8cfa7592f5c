//! Icons of spells and feats: an emblem on a tile whose colour tells the kind.

use super::pixels::*;
use crate::catalogue::Catalogue;
use crate::kit::*;

/// A tile's colours, from its shaded edge to its lit one.
type Enamel = [u32; 4];

const ARCANE: Enamel = [0x05050b, 0x0a1030, 0x14205c, 0x284ca8];
const FLAME: Enamel = [0x130608, 0x24060e, 0x4c0c16, 0xa01c24];
const SHADE: Enamel = [0x0b0a0d, 0x1c0a2a, 0x34144c, 0x682c88];
const SACRED: Enamel = [0x180d0b, 0x34220a, 0x503410, 0xa87c24];
const MARTIAL: Enamel = [0x05050b, 0x1c1f2c, 0x303442, 0x687080];
const WILD: Enamel = [0x080f12, 0x08280f, 0x0c401a, 0x248838];

#[rustfmt::skip]
const SPELLS: [(&str, Enamel, &str); 27] = [
    ("spark", ARCANE, "
        ......Iww...
        .....Iwwi...
        ....Iwwi..I.
        ...Iwwi.....
        ..IwwwwwwI..
        ..iiiIwwI...
        .....IwI....
        .I..IwI.....
        ...IwI...I..
        ...wI.......
        ..wi........
        .I.........."),
    ("flame_dart", FLAME, "
        ........+**.
        ......F+***+
        .....F++***+
        ...f.F++**+F
        ....fF++++F.
        ..f.FF+FFF..
        ...fFFFFf...
        ..fFFfFf.f..
        .fFf.ff.....
        .ff..f......
        f...f.......
        ............"),
    ("frost_lance", ARCANE, "
        .I........ww
        IwI.....wwwB
        .I.....wwwB.
        ......wwwBb.
        .....wwwBb..
        ...wwwIBb...
        ....wIBb....
        ...wIBbB....
        ..wBb..b..I.
        ..Bb.....IwI
        .Bb.......I.
        b..........."),
    ("fireburst", FLAME, "
        .....F......
        .F...FF...F.
        ..FfF++fFF..
        ..fF++++Ff..
        ..F++**++FF.
        FF++****++FF
        .FF+****+F..
        ..f++**++f..
        ..FF++++FF..
        ..FfFF+FfF..
        .F...FF...F.
        ......F....."),
    ("storm_path", ARCANE, "
        ...4444.....
        .44433344...
        443333333443
        332222222222
        .22Y22222Y2.
        ..YY....YY..
        .YY....YY...
        .YwwY..YwwY.
        ...YY....YY.
        ..YY....YY..
        ..Y.....Y...
        .Y.....Y...."),
    ("slumber", SHADE, "
        ...CCC.wwwww
        .CCCc.....w.
        .CCc.....w..
        CCCc....w...
        CCC....wwwww
        CCC.........
        CCCc..VVV...
        CCCC...V....
        YCCCC.VVV.Y.
        .YCCCCC..YY.
        .yYYYYYYYy..
        ...yyyyy...."),
    ("gust", ARCANE, "
        .....www....
        ....w...w...
        ........w...
        3444wwww..w.
        ...........w
        .33444wwwww.
        ............
        33444wwww...
        .........w..
        ..334.w..w..
        .......ww...
        ............"),
    ("glow", ARCANE, "
        .....YY.....
        .Y...YY...Y.
        ..Y......Y..
        ....+**+....
        ...+*ww*+...
        YY.*wwww*.YY
        YY.*wwww*.YY
        ...+*ww*+...
        ....+**+....
        ..Y......Y..
        .Y...YY...Y.
        .....YY....."),
    ("far_sight", ARCANE, "
        ....BBBB....
        ..BBIIbbbb..
        ..BwwIbbbb..
        .BIwwbbbbbn.
        .BIIbbwbbbn.
        .Bbbbwwwbbn.
        .Bbbbbwbbnn.
        ..bbbbbbnn..
        ..bbnnnnnn..
        ...YYyyyo...
        ....Yyyo....
        ..YYYyyyoo.."),
    ("quicken", WILD, "
        ..........ww
        ...JJ...wwww
        ......wwwww4
        .JJJ.wwwww4.
        ....wwww44..
        JJ.wwwwwww4.
        ...www444...
        ..wwwwww4...
        ..ww444.....
        .YYy........
        YYy.........
        Yo.........."),
    ("shatter", SHADE, "
        V...w...w..V
        ...ww4..w4..
        ..ww44..w43.
        .ww44..ww433
        .w44..ww4333
        .w444..44332
        ..443...332.
        ...43..432..
        .V..3..32.V.
        ...w...2....
        ..w43....w4.
        ...3..V...3."),
    ("mend", SACRED, "
        ....wGGg....
        ....GGGg..w.
        ....GGGg....
        ....GGGg....
        wGGGGwwGGGGg
        GGGGwwwwGGGg
        GGGGGwwGGGGg
        ggggGGGgggge
        ....GGGg....
        .w..GGGg....
        ....GGGg....
        ....ggge...."),
    ("renewal", SACRED, "
        ..RRr..RRr..
        .RSSRrRRRrr.
        RSwRRRRRRrrm
        RSRRRwwRRrrm
        RRRRRwwRrrrm
        RRRwwwwwwrrm
        .RRwwwwwwrm.
        ..RRRwwrrm..
        G..Rrwwrm..G
        GG..rrrm..GG
        .Gg..rm..gG.
        ..gg....gg.."),
    ("cleanse", SACRED, "
        .....I....w.
        .....IB..www
        ....IIB...w.
        ....IBBb....
        ...IIBBb....
        ..IwIBBBb...
        ..IwBBBBb...
        .IwIBBBBbb..
        .IwBBBBBbb..
        .BIBBBBbbn..
        ..BBBbbbn...
        ...bbbnn...."),
    ("recall", SACRED, "
        ....wYYy....
        ...wY..Yy...
        ...YY..Yy...
        w..YY..Yy..w
        ww..YYYy..w4
        4ww..Yy..w43
        .4wYYYYYyw3.
        ..3yyYYyo3..
        .....Yy.....
        .....Yy.....
        ....YYyy....
        ....yyoo...."),
    ("smite", SACRED, "
        Y....Yy....Y
        .Y...Tt...Y.
        ..YYYYyyyy..
        .....w4.....
        ..*..w4..*..
        ...*.w4.*...
        .....w4.....
        .**..w4..**.
        .....w4.....
        ...*.w4.*...
        ..*+*ww*+*..
        .YYY****YYY."),
    ("aegis", SACRED, "
        .YY..YY..yy.
        .YYYYYYyyyy.
        .YBBBwwbbby.
        .YBBBwwbbby.
        .YBwwwwwwby.
        .YBwwwwwwby.
        .YBBBwwbbby.
        .YYBBwwbbyy.
        ..YBBwwbby..
        ...YBBbby...
        ....YYyy....
        .....Yy....."),
    ("dread", SHADE, "
        ...VVVVVv...
        ..VwwVVVVv..
        .VwVVVVVVvv.
        .VkkVVVVkkv.
        .VkkkVVkkkv.
        .VkRkVVkRkv.
        .VVVVkkVVvv.
        ..vVVVVVvv..
        ...VkVkVk...
        ...Vkkkkv...
        ...VVkVkv...
        ....Vvvv...."),
    ("provender", SACRED, "
        ..w......Y..
        .www..Y.YYy.
        ..w..YYy.Yy.
        ......YyYy..
        .......yy...
        ..TTTTTTt...
        .TCTTCTTCtt.
        TCTsCTsCTstt
        TTssTssTsstt
        Tssssssssttd
        .tttttttttd.
        ..dddddddd.."),
    ("true_sight", SACRED, "
        .Y...YY...Y.
        ..Y..YY..Y..
        ............
        ...wwwwww...
        .wwwBbbbwww.
        wwwBwkkbbwww
        4wwBbkkbbww4
        .44wbbbbw44.
        ...444444...
        ............
        ..Y..YY..Y..
        .Y...YY...Y."),
    ("bash", MARTIAL, "
        ........Y...
        w444443..Y.Y
        wRRRrr3.YwY.
        wRRYyr3YwwwY
        wRYwYy3.wwY.
        wRRYyr3YwwwY
        4RRrrm2.YwY.
        .4Rrm2...Y.Y
        ..432...Y...
        ...2........"),
    ("cleave", MARTIAL, "
        ..........ww
        .........ww3
        ........ww3.
        R......ww3.R
        RR....ww3.RR
        .RRSSwwwSRR.
        ...RRRRRR...
        .Y.ww3......
        .YYw3.......
        ..Yy........
        .Ttyy.......
        Yt.........."),
    ("rally", MARTIAL, "
        YY..........
        YyYYYYy.....
        TtRRRRRYYYYy
        TtRRRYRRrrr.
        TtRRYYYRrr..
        TtRRRYRrrr..
        TtRRRRrrrrr.
        TtyyyyorrrrY
        Tt....oyyyy.
        Tt..........
        Tt..........
        Tt.........."),
    ("pin", WILD, "
        .........R..
        .........RRR
        ....rrrrTr..
        ..rrwwwTwr..
        .rww..T.wwr.
        .rw..Tt..wr.
        .rw.ww...wr.
        .rw.w4...wr.
        .rww....wwr.
        ..rrwwwwrr..
        ....rrrr...."),
    ("volley", WILD, "
        .....w......
        ....ww4.....
        .w..w43..w..
        ww4..T..ww4.
        w43..T..w43.
        .T...T...T..
        .T...T...T..
        .T...T...T..
        .T..RTr..T..
        RTr.R.r.RTr.
        R.r.....R.r.
        ............"),
    ("veil", SHADE, "
        .....43.....
        ....4332....
        ...433322...
        ..433kk322..
        ..43kkkk22..
        ..3kIkkIk2..
        ..3kkkkkk2..
        .433kkkk222.
        43333kk32222
        3.3.3232.2.2
        .3.3.2.2.2..
        3...2...2..."),
    ("listen", WILD, "
        .......SSSS.
        J.....SSssSS
        .J...SSs..sS
        .J.J.Ss.SS.S
        ..J.J.s.sS.S
        ..J.J...sS.S
        ..J.J..sS.SS
        .J.J..SS.SS.
        .J....SSSSs.
        J.....SSSs..
        .......ss...
        ............"),
];

pub fn list(catalogue: &mut Catalogue) {
    for (name, enamel, rows) in SPELLS {
        catalogue.add(format!("spells/{name}"), move |_| icon(enamel, &drawing(rows)));
    }
}

fn icon([shaded, dark, face, bright]: Enamel, emblem: &Picture) -> Picture {
    const TILE: Area = Area::new(-8, -8, 16, 16);
    let tile = Picture::from_fn(TILE, |p| match p.abs().max_element() {
        ..7.0 => lit(if p.length() < 7.0 { face } else { dark }),
        _ => lit(if p.y > p.x { bright } else { shaded }),
    });
    let emblem = blank(TILE).centred(emblem);
    let shadow = emblem.clone().recoloured(|_, _| lit(shaded));
    tile.stamped(&shadow, (1, -1)).stamped(&emblem, (0, 0))
}
