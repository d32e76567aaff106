# The first is the title of a zone or counter that has this name and no Japanese `title` of its own.
name:
  deck: 山札, 山, デッキ, やまふだ
  discard: 捨て札, 捨札, 捨て山, 捨て場, すてふだ
  hand: 手札, 手元, てふだ
  table: 場, 場札, テーブル
  supply: サプライ, ストック
  market: 市場, マーケット
  board: 盤, ボード, 盤面
  bag: 袋
  cup: カップ
  trash: 廃棄, 廃棄置き場
  score: 得点, スコア, 点数, ポイント
  coins: コイン, お金
