"""The words that a question of proportion may have. A section's condition is the quantity asked for, or a situation."""

from chalkproof.reading.statements.physics.lexicon.names import BODY

TABLE = f"""
[]
{BODY} is are was were be will would does do of on if when while and but then what how happen-to by-what-factor factor
increase change become multiplied-by new be-(kept|held)-constant
(is|remain|stay)-(constant|same|unchanged) (is|are)-(kept|held)-(constant|same)
若 如果 当 而 则 那么 的 它 其 将 把 一个 某 时 不变 保持不变 变为 原来的 多少倍 几倍 是 为 求
[E_k] move 运动
[momentum] move 运动
[a] act-on 所受 受到
[F] two between them one each both 两 两个 它们 之间 间 其中一个 都 均
[gravitation] gravitational gravity planet star attraction 万有
[point_charge] point electric electrical electrostatic charged particle 点 真空中
[F_c] move-in-circle circle circular path 做匀速圆周运动
[a_c] move-in-circle circle circular path 做匀速圆周运动
[pendulum] simple pendulum bob 单摆 摆球
[spring] spring elastic store in oscillate 弹簧 弹性 振子
[T_period] wave oscillation
[lambda] wave sound light 波 声波
[I] circuit resistor across through in 电路 中 导体 定值电阻 两端 通过
"""
