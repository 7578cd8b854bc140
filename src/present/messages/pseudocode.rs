//! Each way of solving, in a few lines.

catalogue! {
    code_tower() =
"hanoi(n, source, target, spare):
  if n > 1: hanoi(n-1, source, spare, target)
  move disk n from source to target
  if n > 1: hanoi(n-1, spare, target, source)",
"hanoi(n, 起点, 终点, 中转):
  若 n > 1: hanoi(n-1, 起点, 中转, 终点)
  把 n 号盘从起点移到终点
  若 n > 1: hanoi(n-1, 中转, 终点, 起点)";
    code_frame_stewart() =
"hanoi(disks, source, target, spares):
  if there is one disk: move it, and return
  hanoi(the x smallest, source, a spare)
  hanoi(the rest, source, target) without it
  hanoi(the x smallest, that spare, target)",
"hanoi(若干盘, 起点, 终点, 各中转柱):
  若只有一个盘: 直接移动，返回
  hanoi(最小的 x 个, 起点, 一根中转柱)
  hanoi(其余的盘, 起点, 终点)，避开该柱
  hanoi(最小的 x 个, 该中转柱, 终点)";
    code_routes() =
"hanoi(n, from, to):  # disk n goes from a to b
  if straight is best:
    hanoi(n-1, from, c)
    move disk n from a to b
    hanoi(n-1, c, to)
  else:
    hanoi(n-1, from, b)
    move disk n from a to c
    hanoi(n-1, b, a)
    move disk n from c to b
    hanoi(n-1, a, to)",
"hanoi(n, 起点, 终点):  # n 号盘要从 a 到 b
  若直达最好:
    hanoi(n-1, 起点, c)
    把 n 号盘从 a 移到 b
    hanoi(n-1, c, 终点)
  否则绕行:
    hanoi(n-1, 起点, b)
    把 n 号盘从 a 移到 c
    hanoi(n-1, b, a)
    把 n 号盘从 c 移到 b
    hanoi(n-1, a, 终点)";
    code_smallest_alone() = "move disk 1 to its place", "把 1 号盘移到目标位置";
    code_guided() =
"search within a limit that rises until it suffices:
  make the next move of the path found",
"限定步数搜索，不够就把上限加一:
  沿找到的路径走下一步";
    code_floods() =
"search from both ends until they meet:
  make the next move of the path found",
"从两端同时搜索，直到相遇:
  沿找到的路径走下一步";
}
