//! Each way of solving, in a few lines.

use crate::words::catalogue;

catalogue! {
    code_tower() =
"hanoi(n, source, spare, target):
  if n == 1: move it to target, and return
  hanoi(n-1, source, target, spare)
  move disk n from source to target
  hanoi(n-1, spare, source, target)",
"hanoi(n, 起点, 中转, 终点):
  若 n == 1: 直接移到终点，返回
  hanoi(n-1, 起点, 终点, 中转)
  把 n 号盘从起点移到终点
  hanoi(n-1, 中转, 起点, 终点)";
    code_frame_stewart() =
"hanoi(disks, source, spares, target):
  if there is one disk: move it, and return
  choose the best x, and a spare to park on
  hanoi(the x smallest, source, others, park)
  if one disk is left: move it to target
  else: hanoi(the rest, source, free spares, target)
  hanoi(the x smallest, park, others, target)",
"hanoi(若干盘, 起点, 各中转柱, 终点):
  若只有一个盘: 直接移到终点，返回
  选出最佳的 x，取一根中转柱作暂放柱
  hanoi(最小的 x 个, 起点, 其他柱, 暂放柱)
  若只剩一个盘: 直接移到终点
  否则: hanoi(剩下的盘, 起点, 其余中转柱, 终点)
  hanoi(最小的 x 个, 暂放柱, 其他柱, 终点)";
    code_tower_routes() =
"hanoi(n, source, spare, target):
  if n == 1: take its best route, and return
  if the straight route is best:
    hanoi(n-1, source, target, spare)
    move disk n from source to target
    hanoi(n-1, spare, source, target)
  else:
    hanoi(n-1, source, spare, target)
    move disk n from source to spare
    hanoi(n-1, target, spare, source)
    move disk n from spare to target
    hanoi(n-1, source, spare, target)",
"hanoi(n, 起点, 中转, 终点):
  若 n == 1: 沿最佳路线移到终点，返回
  若直达最好:
    hanoi(n-1, 起点, 终点, 中转)
    把 n 号盘从起点移到终点
    hanoi(n-1, 中转, 起点, 终点)
  否则绕行:
    hanoi(n-1, 起点, 中转, 终点)
    把 n 号盘从起点移到中转
    hanoi(n-1, 终点, 中转, 起点)
    把 n 号盘从中转移到终点
    hanoi(n-1, 起点, 中转, 终点)";
    code_routes() =
"hanoi(n):  # disk n is the largest out of place
  if n == 1: take its best route, and return
  if the straight route is best:
    hanoi: gather the smaller disks on its spare
    move disk n from its source to its target
    hanoi: take the smaller disks to their places
  else:
    hanoi: gather the smaller disks on its target
    move disk n from its source to its spare
    hanoi: take the smaller disks to its source
    move disk n from its spare to its target
    hanoi: take the smaller disks to their places",
"hanoi(n):  # n 号盘是尚未就位的最大的盘
  若 n == 1: 沿最佳路线移到终点，返回
  若直达最好:
    hanoi: 把小盘集中到它的中转柱
    把 n 号盘从起点移到终点
    hanoi: 把小盘送到各自的位置
  否则绕行:
    hanoi: 把小盘集中到它的终点柱
    把 n 号盘从起点移到中转
    hanoi: 把小盘移到它的起点柱
    把 n 号盘从中转移到终点
    hanoi: 把小盘送到各自的位置";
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

    code_equal_disks() =
"hanoi(n, source, spare, target):  # the n smallest sizes
  if n == 1: move size 1 to target, and return
  hanoi(n-1, source, target, spare)
  move size n from source to target
  hanoi(n-1, spare, source, target)
to move a size: take its disks one by one",
"hanoi(n, 起点, 中转, 终点):  # 最小的 n 种盘
  若 n == 1: 把 1 号盘全部移到终点，返回
  hanoi(n-1, 起点, 终点, 中转)
  把 n 号盘全部从起点移到终点
  hanoi(n-1, 中转, 起点, 终点)
移动同样大的盘: 逐个移过去";
    code_kept_order() =
"hanoi(n in order, source, spare, target):
  if n == 1: send all but the lowest by way of spare, and return
  if size n has one disk: move the tower as above, and return
  hanoi(n-1, source, spare, target)
  move size n from source to spare
  hanoi(n-1, target, spare, source)
  move size n from spare to target
  hanoi(n-1 in order, source, spare, target)",
"hanoi(n 保序, 起点, 中转, 终点):
  若 n == 1: 最下面的盘直达，其余经过中转，返回
  若 n 号盘只有一个: 照上面的办法做，返回
  hanoi(n-1, 起点, 中转, 终点)
  把 n 号盘全部从起点移到中转
  hanoi(n-1, 终点, 中转, 起点)
  把 n 号盘全部从中转移到终点
  hanoi(n-1 保序, 起点, 中转, 终点)";
}
