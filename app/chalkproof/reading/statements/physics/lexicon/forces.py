"""The words of forces, work and energy, momentum and springs."""

from chalkproof.reading.statements.physics.lexicon.names import AGENT, BODY

_SLOPE = "(incline|slope|ramp|hill|plane|inclined-plane)"
_ON_IT = "(对物体|对木箱|对箱子|对小车|对它|对重物|对货物|对车|对汽车|对小球|对物块|对木块|对杠铃|对球|对书包|)(所|)"

TABLE = f"""
[forced|F_g|a]
act apply exert experience subject produce cause provide develop generate give impart under feel due-to necessary single
external acted-on act-upon upon sustain maintain result-in produce-in
受 受到 所受 作用 作用下 作用在 作用于 施加 产生 提供 获得 力 施 使得 使其 作用力 得到
[F|F_net|F_T]
push pull drag tow haul rope string cable cord driving engine tied
推 拉 推动 拉动 拖 牵引 绳 绳子 细绳 钢绳
[moving|forced|p !flight !incline !hanging !~lifted|!F_g]
horizontal horizontally level flat floor table tabletop surface ground ice
水平 水平面 地面 冰面 面 (对|在|与|于|沿|到)(水平|光滑|粗糙|光滑水平|光滑的水平|粗糙水平|)桌面 路面
[forced|F_g|p|a|E_p|imaging] place put set lie lay sit stand stood 放 放在 放置 置于 站 站在 站立 平放
[F_N|p|F_g !a] rest (is|)-at-rest stationary 静止 静止在
[F_f|F_max !v] rest (is|initially|)-at-rest stationary 静止 静止在
[a? F] rest
[at_rest] remain-at-rest hold held keep in-equilibrium equilibrium 保持 保持静止 平衡
[!F_f !mu !mu_s]
smooth frictionless (ignore|neglect|no|without|negligible)-friction friction-(is|can-be)-(negligible|ignore|neglect)
光滑 (不计|忽略|不考虑)(摩擦|摩擦力|一切摩擦) 摩擦(不计|忽略不计)
[F_f|mu|mu_s|k_drag|only_motion] rough 粗糙
[only_work F= s=] rough 粗糙
[F_f|mu|mu_s]
kinetic sliding-friction frictional resistive between against oppose resist against-friction where
滑动摩擦力 之间 间 动 克服
[F_f !W?] total-(resistive|resistance|drag|friction|frictional) (opposite|opposing)-(to|)-(motion|direction) 空气阻力
[F_f steady F] overcome keep maintain 保持
[k_drag] <k_drag>-times <k_drag>倍 车重 总重 自重
[F_max|mu_s] static maximum minimum least start-(to|)-(move|slide) begin-to-(move|slide) just 最大 至少 最小
[theta floor|W|F_x|F_y|v_x|v_y]
<theta>-(to|above|with|from)-(horizontal|ground|floor) direct incline-at
斜向上 与水平(方向|面)(成|的夹角为|夹角为)<theta>(角|)
[theta W] <theta>-(to|with)-(direction-of-motion|displacement|motion)
[W F s !theta] (in|along)-(same-|)direction (in|along)-direction-of-(force|motion) 力的方向
[F_x|F_y|v_x|v_y] component
[incline]
{_SLOPE} <theta>-(to|above|with|from)-horizontal angle-of-inclination inclination tilt fixed surface release
roller-coaster
斜面 斜坡 固定 足够长 与水平(方向|面)(成|的夹角为|夹角为)<theta>(角|) 释放
[incline !~upwards !sticks] down top bottom reach (from|at)-top 下滑 滑下 向下 顶端 底端 滑到 到达
[incline ~upwards] up upward 向上 上滑 拉上 推上 冲上
[incline F] parallel-to-{_SLOPE} 平行于斜面
[incline h] <h>-{_SLOPE} vertical-height 高
[upwards|downwards F_T|F_N]
lift elevator scale bathroom floor cable rope vertically vertical
电梯 升降机 地板 体重计 竖直
[upwards F_T|F_N|F] up upward straight-up rise ascend raise rocket 向上 上升 提升 提起 火箭
[downwards F_T|F_N] down downward descend 向下 下降
[F_T|spring|F_g !floor]
hang hung suspend support ceiling hook vertical vertically attach end lamp picture sign chandelier mirror thread chain
wire beam
悬挂 挂 吊 竖直 下端 天花板 吊灯 电灯 细线
[F_T|pulley|spring|pendulum] light inextensible massless ideal 轻 轻质 轻绳 不可伸长
[pulley several]
pulley over over-pulley string rope cord connect join attach tie pass hang hung two system release edge other-end atwood
滑轮 定滑轮 跨过 绕过 连接 相连 两 两个 分别 两端 系统
[lever]
lever seesaw see-saw pivot fulcrum balance other-side effort arm <L>-from-(pivot|fulcrum)
杠杆 平衡 支点 动力 阻力臂
[torque]
pivot hinge axis door handle perpendicular perpendicularly at-right-angles turning <r>-from-(pivot|hinge|axis) tighten
open <r>-from-(centre|center)
垂直

[W|W_useful] done-(on|in|is|when|if|to|during|over|as|while|.) 做功 做了 做多少
[W|P !F_f|steady !F_N]
done-by-{AGENT} done-by-(force|push|pull|applied-force|pulling-force|tension|rope|current|gas) done-by-<F>
(拉力|推力|牵引力|动力|力|恒力|电流|人|他|她|发动机|起重机){_ON_IT}做 {AGENT}{_ON_IT}做
[W F_g h !eta] (against|done-against)-gravity 克服(自身|)重力(所|)做 做
[strictly W F_g h falling] done-by-(gravity|weight) 重力{_ON_IT}做
[W F_f= steady] done-against-friction 克服(摩擦力|阻力)(所|)做
[strictly W v_0 v] net-work 合(外|)力{_ON_IT}做
[strictly W F_f !steady !F] done-by-friction (摩擦力|阻力){_ON_IT}做
[energetic]
transfer supply deliver provide develop produce generate consume expend convert operate run possess store rate spend
spent use-up perform
消耗 提供 产生 工作 运行 转化 转化为 具有 做出 耗 耗电 用电 使用
[energetic !eta !electrical] output 输出
[W|P F_g h !eta] useful
[eta]
input useful useful-output efficient percent take-in put-in receive device appliance mechanical (give|given|gave)-out
put-(out|into|in) usefully for-every-<W> generator turbine
机械效率 输入 有用 装置 发电机
[eta P_in|W_useful P=|W_useful=|P_in=] output 输出
[F_g|F h !flight|E_p]
lift raise hoist climb up vertically vertical upward stairs staircase step flight-of-stairs ladder shelf onto top
(through|by|to)-<h> {BODY}-<h> <h>-(vertically|up|upward) (lift|raise|climb)-<h> from-(ground|floor) off-ground through
go-up goes-up walk-up run-up lift-motor elevator well haul pull-up mountain hill cliff
提升 提起 举起 举高 举 提到 抬高 吊起 升高 上升 竖直 向上 爬 登 楼 楼梯 搬 高处 高 处 (了|到)<h> 从地面 井 楼上 抬 运 送
山
[E_p h !flight]
gravitational hold held cliff hill roof tower table <h>-above-(ground|floor) above-ground relative-to-ground gain
(gain|increase|change)-in shelf hang board diving-board platform ledge branch tree balcony window wall ladder mountain
bridge building height-of <h>-above-(water|sea-level) above-(water|ground|floor) relative-to-(water|floor)
with-respect-to-(ground|floor)
重力势能 (离|距|距离)(地|地面)(高|高度|)(为|)<h> 地面 (以地面为|取地面为)(参考平面|零势能面) 增加 山顶 楼顶 跳台 树上
相对(于|)地面
[eta W_useful] pulley pulley-system lift raise 滑轮 滑轮组 动滑轮 绳端 自由端 提升
[v h smooth|incline|pendulum|falling] conservation-of-(mechanical|)-energy 机械能守恒

[J] kick hit strike struck bat contact last deliver leave off blow 踢 击 飞出
[collision]
collide collision hit strike struck crash run-into bump into (is|initially|)-at-rest stationary park motionless two
second another other same-direction opposite-direction other-way toward-each-other oncoming head-on come after-collision
after-impact immediately just-after afterward goalie
碰撞 碰 相碰 相撞 撞 撞上 正碰 静止 碰后 碰撞后 后 两 另一 同向 相向 相反 反向 迎面
[sticking]
stick stuck couple lock join together move-off embed lodge combined common perfectly completely inelastic inelastically
clay wreckage link attach remain-together
粘 粘在一起 粘合 一起 共同 它们 二者 两者 射入 留在 嵌入 结合 连在一起 连接 挂接 合为一体
[collision elastic] perfectly elastic elastically first 弹性
[collision ~collision !sticking] recoil fire 反冲 发射
[spring|k]
spring stretch extend compress elongate elastic hooke law obey store attach (by|through)-<x> (it|spring)-<x> <x>-under
constant scale launch toy-gun bumper depress effective
弹簧 伸长 压缩 缩短 拉伸 拉长 弹性 弹性限度 了<x>
[pendulum|spring T_period|f] oscillate oscillation vibrate swing bob string simple-harmonic 摆动 振动 简谐 摆球
[pendulum] pendulum <L>-(pendulum|string) 单摆
[P W|F] 做功的功率 做功功率
[Q_fuel eta W] output 输出
[only_work ~lifted] (lift|raise|hoist)-<F> vertically (lift|raise|hoist)-(load|weight)-of-<F> lift-motor useful
[F m a !s] kick hit strike struck launch 踢
[incline a? !F !sticks] from-rest at-rest 静止 静止开始
[F_net= a] combined-mass total-mass
[W P t] 做
[F_net a] start
[P m v] useful
[Y] nylon cable wire rod bone
[F_f|only_motion|only_work|only_state|p] grass snow sand carpet 雪地 草地 沙地
[W F_g h] <h>高的(桌面|桌子|平台|书架|车厢)
[forced !flight] over-(level|horizontal|rough|smooth|snow|ice|ground|floor)
[eta ~lifted] lift raise 提升
[E_p|W ~lifted F_g] (raise|lift|hoist)-<s>
[top_speed] maximum top reach engine 最大 达到 能达到 额定 恒为
[torque] spanner wrench nut bolt end
[spring L_1 L_2]
(natural|original|unstretched)-length unloaded to-<L> become when hang hung 原长 长度 变为 变成 (到|至)<L> 挂上 后
[eta] as-(light|sound|kinetic-energy)
[F_b F_T|F_g_2] 称 称得
[collision ~collision !sticking] throw threw
[lever] sit sat
[momentum] linear-momentum
[torque] relative-to-(hinge|pivot|axis)
[~P|P Q_fuel] 输出功率
[only_motion|F_net a] is-accelerated
[E_in] 电能 电池容量 充满电 充满电后
[factor_1 x] <x>-under stretch
[hydropower] dam turbine water available
"""
