"""The words of motions in stages, of joined bodies and of two states."""

_LINK = "(string|rope|cord|wire|cable)"

TABLE = f"""
[stages]
then finally further next after-which before accelerate decelerate uniformly speed-up brake apply-brake slow slow-down
(constant|steady|uniform|this|that)-(speed|velocity) continue maintain cruise constant uniform steady come bring brought
to-(rest|stop|halt) stop until-it-stop (from|at)-rest start total whole entire journey altogether overall maximum
top-speed while during reach rate (for|in|over|to|from)-<t|s|v|v_0> <s>-in reaction reaction-time react driver give
然后 接着 随后 此后 之后 最后 再 先 又 后 加速 匀加速 匀速 减速 匀减速 刹车 制动 直到 停止 停下 停车 静止 开始 全程 总
共 整个 最大 (到|至)<v> 反应 反应时间 发现 情况 司机 驾驶员
[chasing]
catch catch-up <d>-(behind|ahead) ahead behind pass just-as same-direction constant-(speed|velocity) constant steady
(from|at)-rest start accelerate uniformly chase police
追 追赶 追上 前方 处 同向 匀速 静止 开始 加速 匀加速 甲 乙
[meeting]
two meet until toward-each-other <d>-apart same-time (start|set-off) constant-(speed|velocity)
相向 而行 相遇 相距 两 两地 甲 乙 匀速 出发 分别 后
[crossing] bridge tunnel completely cross pass-through 大桥 桥 隧道 完全 全部 穿过 长 需要
[towed]
two join connect tie {_LINK} light inextensible in-contact contact touch side-by-side between together system
tow tow-bar towbar tow-rope coupling
两 两个 连接 相连 轻绳 细绳 紧靠 之间 间 一起 分别
[two_strings]
two {_LINK} light hang hung suspend support each both first second make ceiling picture sign
<theta|theta_v>-(to|with|from|above)-horizontal
两 两根 轻绳 细绳 绳 悬挂 吊 每根 各 分别 与水平(方向|面)(成|的夹角为|夹角为)<theta>(角|)
[theta_v floor|projectile|two_strings|F_x|F_y|v_x|v_y !lifted]
<theta_v>-(to|with|from)-vertical
与竖直方向(成|的夹角为|夹角为)<theta_v>(角|)
[theta_s]
<theta_s>-(to|with)-(surface|mirror|boundary|interface|mirror-surface)
与(镜面|平面镜|界面|水面)(成|的夹角为|夹角为)<theta_s>(角|) 镜面
[pressed] <theta>-below-horizontal downward 斜向下
[rebound]
rebound bounce bounce-(back|off) back straight-back same-speed wall contact last head-on change-in
反弹 弹回 原速率 墙 墙壁 撞 撞到 接触 后
[right_angles] two at-right-angles perpendicular each-other resultant crosswind 两 两个 互相 相互 垂直 共点力
[right_angles v] river current flow relative-to-(bank|shore|ground) (head|point|aim)-(straight|directly)-across
[pulley_block]
movable pulley pulley-system strand support free-end (ignore|neglect)-friction
滑轮组 动滑轮 承担物重 绳子 段 股 自由端 绳端 用 将 把 总功 不计绳重和摩擦 不计绳重及摩擦
[pulley_block F_g] 提升 提起 匀速 (提升|提起)(了|)<h>
[pulley_block !F_pulley !eta] 不计(动|)滑轮重(和|及|与)摩擦
[lever] load 动力臂
[lever|F_f] 阻力
[two_readings|two_settings]
first second then another two rheostat in-series set-to
另一 换 两 改接 不变 滑动变阻器 变阻器 串联
[switched_in_series|switched_in_parallel]
switch open close with-it short short-circuit branch in-series in-parallel
开关 闭合 断开 短路 串联 并联 控制
[mixing] piece-of 热水 冷水 将 把
[rolling] roll without-slip
[k_shape] solid uniform about-(axis|centre|center) through-(centre|center)
[rocket] rocket exhaust expel gas space-probe (deep|outer)-space
[C_drag] frontal terminal fall air through skydiver
[Y] stretch support hang by-how-much
[conduction] conduct conduction through wall window inside outside surface
[radiation] radiate net surrounding surroundings black-body
[I_start] when-(first|)-start at-normal-speed
[U_back] motor develop at-(normal|operating)-speed
[n_meter] 电能表 标有 转盘 转了 转过 只让 单独 工作
[P_out|P_heat] 电动机 线圈 输出
[speed] speed how-fast final 大小 速率
[W_in] work-(is|)-done-on on-(it|gas|system) 外界
[charging] being-charged
[outflow] leave hole open tank <h>-below-surface
[U_1 I_2 !series !parallel] 导体 它
[Q_lost] 损失 散失
[theta_v W !~lifted !~incline !~upwards !~downwards]
<theta_v>-(to|with|from)-vertical 与竖直方向(成|的夹角为|夹角为)<theta_v>(角|)
"""
