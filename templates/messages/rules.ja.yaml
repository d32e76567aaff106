rulebook: ルールブック
contents: もくじ
box:
  example: 例
  tip: ヒント
  note: メモ
  important: 重要
  warning: 注意
  caution: 注意
