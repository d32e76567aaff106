"""The words of orders. The first two of each are the ones that are written out: English, then Japanese."""

VERBS = {
    "move": ("move", "移動", "moves", "移動する"),
    "interfere": ("interfere", "妨害", "interferes", "妨害行動", "妨害する"),
    "sing": ("sing", "歌", "sings", "歌う"),
    "unleash": ("unleash", "野生解放", "unleashes", "野生解放する"),
    "throw": ("throw", "投擲", "throws", "shoot", "投げる", "射撃", "投擲する"),
    "charge": ("charge", "突撃", "charges", "突撃する"),
    "serenade": ("serenade", "美声", "serenades", "歌(美声)"),
    "eat": ("eat", "食べる", "eats", "たべる"),
    "feed": ("feed", "食べさせる", "feeds", "たべさせる"),
    "stand": ("stand", "立つ", "stands", "stand up", "立ち上がる"),
    "attack": ("attack", "攻撃", "attacks", "攻撃する"),
    "help": ("help", "手伝う", "helps", "てつだう"),
    "set": ("set", "設定"),
    "pass": ("pass", "パス", "wait", "待機"),
}
PARTS = {
    "fly": ("fly", "飛行", "飛翔"),
    "jump": ("jump", "ジャンプ"),
    "carry": ("carry", "運ぶ", "はこぶ"),
    "with": ("with", "使用", "using"),
    "else": ("else", "または", "or", "又は"),
    "early": ("early", "先"),
    "late": ("late", "後"),
}
STANDING = {
    "counter": ("counter", "反撃"),
    "feather": ("feather", "羽飾り", "lucky feather", "幸運の羽飾り"),
    "decoy": ("decoy", "欺瞞行動", "欺瞞", "紙飛行機", "paper-plane decoy"),
    "lucky_beast": ("lucky_beast", "ラッキービースト", "lucky beast"),
}
POLICY_WORDS = {
    "default": ("default", "標準", "既定"),
    "none": ("none", "なし", "never", "しない"),
    "down": ("down", "ダウン"),
    "hit": ("hit", "命中"),
    "miss": ("miss", "失敗"),
    "never": ("never", "使わない", "none", "なし"),
    "first": ("first", "最初"),
    "big": ("big", "大型"),
    "boost": ("boost", "強化"),
}
# The default first.
POLICIES = {
    "counter": ("default", "none"),
    "feather": ("down", "hit", "miss", "never"),
    "decoy": ("first", "big", "never"),
    "lucky_beast": ("miss", "boost", "never"),
}
# Words that people put in, and that change nothing.
FILLERS = frozenset((",", ":", "->", "→", "to", "at", "over", "a", *"はがをにへでの", "する", "します"))

JOINING_WORDS = frozenset(word for meaning, words in (VERBS | PARTS).items() for word in words[:2] if meaning != "pass")
# No unit may be called by one of these alone: where its name is optional, they would read as something else.
RESERVED = frozenset((*PARTS["early"], *PARTS["late"], *PARTS["else"], *VERBS["pass"][:2], "end", "以上"))


def spelt(meaning: str, lang: str) -> str:
    return (VERBS | PARTS | STANDING | POLICY_WORDS)[meaning][lang == "ja"]
