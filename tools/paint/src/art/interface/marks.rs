//! The 7x7 signs of a hero's condition. The dark edge is added wherever a drawing leaves room.

use crate::art::pixels::*;
use crate::catalogue::Catalogue;

const MARKS: [(&str, &str); 17] = [
    ("poison", "....... ...G... ..GGg.. .GwGgg. .GGgge. ..gge.. ......."),
    ("burn", "....F.. ..FF... ..F+.F. .F++Ff. .F+*+f. ..+*F.. ......."),
    ("slow", "....... .BBBBb. ..CCc.. ...C... ..cCc.. .BBbbb. ......."),
    ("sleep", "....... .wwwww. ....B.. ...B... ..B.... .BBBBB. ......."),
    ("stun", "....... ..YYY.. .Y...Y. .Y.w.Y. .Y.YY.. ..y.... ......."),
    ("fear", "....... ..VVV.. .VVVVv. .VkVkv. .VVVvv. ..V.v.. ......."),
    ("held", "....... ..444.. ..4.3.. .YYYyy. .Yykyo. .yyyoo. ......."),
    ("weak", "....... .r...r. ..R.R.. .r.S.r. ..R.R.. ...S... ......."),
    ("ward", "....... .wBBBb. .BBwbb. .BBbbb. ..Bbb.. ...b... ......."),
    ("might", "....... ...*... ..+.+.. .F.*.F. ..+.+.. .F...F. ......."),
    ("haste", "....... .J..J.. ..J..J. ..wJ.wJ ..J..J. .j..j.. ......."),
    ("veil", "....... ..www.. .w4443. .4k4k3. .44433. .4.3.3. ......."),
    ("glow", "...Y... .Y...Y. ..CwC.. Y.www.Y ..CwC.. .Y...Y. ...Y..."),
    ("sense", "....... ..www.. .wbbbw. wwbkbww .4bbb4. ..444.. ......."),
    ("level", "....... ...Y... ...Y... .YYYYY. ...Y... ...Y... ......."),
    ("food", "....... ...sss. ..sTst. ..sstt. ..Ct... .wC.... ......."),
    ("torch", "...F... ..F+F.. ..+*+.. ..333.. ...T... ...t... ......."),
];

pub fn list(catalogue: &mut Catalogue) {
    for (name, rows) in MARKS {
        catalogue.add(format!("marks/{name}"), move |_| drawing(rows).edged(lit(BLACK)));
    }
}
