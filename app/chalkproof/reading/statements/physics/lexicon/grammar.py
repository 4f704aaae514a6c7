"""Grammar words, the wording of questions, and the words that give a statement its structure."""

LEADING = frozenset(
    ("by", "to", "from", "abov", "below", "over", "after", "for", "until", "了", "到", "至", "从", "由")
)
"""Before a quantity these tell a change from a level and a start from an end, so a phrase must name its role."""
TRAILING = {
    "m": ("from", "abov", "below", "behind", "beyond", "under", "apart"),
    "rad": ("to", "from", "with", "abov", "below", "of"),
}
"""After a length or an angle these begin its line of reference, so a phrase must name that too."""

LEVELS_AND_ANGLES = frozenset(("v", "v_0", "x", "p", "V", "T", "ΔT", "theta", "theta_i", "d_o", "d_i"))
"""Beside these, a preposition that no phrase holds nearly always changes the answer."""

QUALIFIERS = "[] horizontal vertical total constant steady initial 水平 竖直 总"
"""Before the name of what is asked for, these narrow it, so a phrase must hold both."""

NARROWING = "[] between-(object|image|incident) net gain increase ascent done-by 之间 增加 合力"
"""In the question, these ask for something else than the quantity that it names."""

STRUCTURAL = """
[]
not never except unless instead twice double triple half halve halfway midway midpoint quarter third fourth fifth than
again back return rebound remaining rest-of extra additional further next lose waste
circumference perimeter deviation opposite lap vertical three four five six until meet apiece mars
(三|四)(个|只|辆|根|盏|块|节) 竖直 相遇 火星 断开 不 没 未 倍 一半 之比 分之 比 各 再 又 返回 往返 原路 反弹 弹回 剩
第 最后 另 中点 周长 界面 夹角 斜向下
"""

PLURAL = "[] two pair each both another other 两(个|只|辆|根|盏|块|节)"
"""These are structural too, unless the route has several bodies or states."""

EVIDENCE = """
[incline F] up upward parallel-to hold held keep 向上 拉上 推上 平行 (拉|推)(到|至)(斜面|)顶端
[thrown_up t !h !v] air flight return back ground land catch caught hand 落 回 空中
[F_f mu !F !moving !incline] slide slid move drag pull push kinetic skid 滑 运动 拉 推
[F_b !floating !V_sub= !F_T !F_g_2] submerge immerse displace underwater under sink 排开 浸没 沉
[F_f? F_c] flat level unbanked 水平
[E_p? U] change gain increase 变化 增加
[W? p= V= !V_2] pump
[sphere E_field|U] surface terminal
[F_f F Q_fuel !~steady] 平均阻力
[E_in W !eta !loss] 储存 全部 不计
"""
"""Where the condition holds, the route takes something for granted, so one of the phrases must be there."""

TABLE = """
[]
is are was were be been being has have had having does do did will would can could must should may there that which who
whose what these those of in on at with as and if when while so to for by also just only now here such find calculate
determine compute estimate work-out state evaluate obtain deduce how-(much|many) value size answer express unit about
possible approximately roughly nearly most-nearly closest equal correct following please hence
(by|to|from|over|for)-<m|F|F_g|F_T|F_net|F_f|U|emf|R|I|C|B|P|P_in|P_rated|U_rated|E_field|f_lens|q|k> (for|over)-<t>
(as|to-be)-<g> (time|how-long)-(taken|take) during during-time interval time-interval period-of-<t>
how-(deep|large|big|heavy|strong|wide) it-take using used create occur found take-place present thus therefore
respectively exactly actual actually currently suitable appropriate correct-to show-that needed involved corresponding
associated possess alone itself continuously continually successfully carefully typically usually simply situation
problem question example term result data information reasonable us our type kind method straightforward accomplish task
allow utilize utilise employ consist directly apparently often quoted related characteristic capable
on-(hot|cold|winter|summer|warm|)-day location (equal|equivalent)-to-<v_rms|M_mol> for-<lambda>
的 地 得 了 着 是 为 有 在 于 以 和 与 及 以及 且 并 而 则 若 如果 当 设 假设 那么 此 该 这 那 这个 这些 某 一 一个 时
所 被 个 只 辆 列 台 架 艘 块 根 颗 名 位 条 支 盏 枚 段 种 束 瓶 杯 壶 袋 件 本 部 中 内 里 上 对 给 能 可 可以 会 应
应该 就 都 共 约 大约 求 问 请 试 计算 算 求出 多少 多大 几 值 数值 等于 取 结果 此时 这时 过程 过程中 期间 情况下
条件下 现 现有 已 正 正在 恰好 刚好 恰 其中 具有 从 由 至 合 可视为质点 可看作质点 视为质点 质点 单位 常压 常压下
(了|到)<t|s|W|Q|Q_fuel|Q_sun|F|F_f|m|m_fuel|V_fuel|U|N|q|E> <t>(内|里) 经 经过 历时 用时 所用 耗时 这段时间 座 匹 头 双
片 张 滴 份 可知 分别为 一定的 们 他们 它们 此次 某次 每天 平均每天 分析 数据 得出 通过计算 以上 等 同时 生活 作为 用来
来 了<a|W_useful|E_k|E_p|J|V_fuel|V_sub|A|L|F_b|F_net|phi|ΔL> 才 即 便 就是 其间 将会 能够 达 有着 分别是 如下 下列 关于
说法 选项 正确 现在 上述 刚 恰能 请你 帮 回答 写出 解答 连续 持续 成绩 一直 顺利 成功 通常 一般 今 某天 一次 有关 相关
题 经测量 经查 由此 据此 根据 按照 同样 效果 制作 简化 采用 配备 装备 安装 查得 查看 说明书 参数 技术 性能 环保 节能
绿色 清洁 能源 高效 公认 目前 近年来 如今 随着 发展 人们 广泛 应用 普及 方便 舒适 安全 常用 常见 日常 一种 一款 一项
研究表明 据统计 为了 因此 所以 由于 因为 通过(以上|计算|分析|查阅|测量) 根据以上 可得 供 供给 每瓶 自家 新买
到<F_net|F_T|F_b|F_N|F_c>

[g] gravity acceleration-due-to-gravity gravitational-field-strength (on|near)-earth earth-surface surface-of-earth
地球上
[one_way !B]
(due|)-(north|south|east|west) (north|south|east|west)-ward northward southward eastward westward to-(left|right)
向(东|南|西|北|左|右) 正(东|南|西|北)
[!past_the_top] how-far magnitude 大小
[strictly s|r|d|h|x|d_i|d_o|L|~s !past_the_top !thrown_level] distance 路程 距离
[strictly v|v_0|v_avg|u|c_0|omega|v_source|~v|~v_0 !past_the_top] speed how-(fast|quickly) 速率
[t?|L?|T_period?|t_top?] how-long 多长 多长时间
[t|T_period] after-<t> <t>-later (in|during|for|over)-first-<t> <t>(后|末) (求|在|内|的|后|它|体|车)前<t> 最初<t>
[!several !F_f !eta|fuel !p] total 总 总共 一共 全程 整个 全部
[eta W] 总功
[only_motion|only_work|only_state|forced|electrical|energetic] constant steady uniform 恒定 恒 不变 保持不变
[!v? !v= !v_0|v_avg|forced !U_peak|P? !I_peak|P?] average mean 平均
[v? v_0|several|flight] final
[T?|several|ΔT|v_0 !momentum?] final new resulting become 最终 变为
[v_0|T_0|several|u] initial initially originally original start begin 开始 最初 原来 初始 起初
[!s? !h? !d_i? !d_o? !r?] from
[!d_i? !d_o?] 到
[m|M|m_fuel|~m|~m_fuel] mass 质量
[rho|rho_fluid|rho_fuel|~rho|~rho_fuel] density 密度
[T|T_0|ΔT|T_hot|~T|~T_0] temperature 温度 水温
[V|V_sub|V_fuel|share|ΔV|~V] volume 体积
[L|s|lambda|ΔL] long
[!U_rated] 实际
[v|v_0|v_avg|u|omega|~steady|~v|~v_0] 速度
[!several] 总(质量|重力|重|耗油|路程|时间)
[s|F !incline] horizontal-(force|distance|range|displacement|push) 水平(位移|距离|射程|拉力|推力|力)
[thrown_level v_0] horizontal-(speed|velocity)-of-<v_0> 水平初速度
[h] vertical-(distance|height|displacement) 竖直(高度|距离)
[!flight|projectile|thrown_up] total-(distance|time) 总(路程|时间|位移)
[electrical] total-(resistance|current|voltage|power|capacitance|charge|emf|energy) 总(电阻|电流|电压|功率)
[thermal|A] total-(heat|energy|area) 总(热量|面积)
[only_work] total-work
[strictly !a !v_0|braking !flight] (constant|steady)-(speed|velocity)
[!a] (constant|steady)-(force|current|rate)
[a|v_0] (constant|uniform|steady)-(acceleration|deceleration|force|rate)
[!falling] how-(high|tall)
[strictly h|h_max|h_o|h_i|L|s|~h !falling|!h?] height 高度
[strictly !upwards] 方向上
[circular|orbit|F_c|a_c] (constant|steady)-speed
[strictly s|h|x|~s|V_sub !thrown_level] displacement 位移
[t|t_top|T_period] 时间
[Q|Q_fuel|Q_out] 热量
[N] turn 匝
[!p !F_b] some 一些
[!U_peak !I_peak]
average-(acceleration|deceleration|force|power|net|resultant|braking|resistive|friction|current|density)
平均(加速度|作用力|阻力|功率)
[s] (over|through|for|in|after)-distance-of-<s>
[eta] total-(energy|power|work|input) 总(能量|功|功率)
[~ΔT|~T|~T_0] 升高 加热 烧水
[T_0|T|L|V !several] originally original
[v_rms] average-velocity per-(atom|molecule)
[E_k T] per-(atom|molecule)
[] process in-process sold
字样 尝试 估测 相当于 生活水平的提高 随着生活水平的提高 进入普通家庭
[!F !F_T] in-such-way-that
[fuel|Q_fuel|Q|W] 获得 得到
[U_rated|T_boil|~T_boil|p_0] (额定电压|常压|气压)下 当时气压
[Q ΔT|T] (热量|段时间|供暖|装满水)后
[several I_2 F_L|F] two one other parallel repel attract
[opposed] two one other opposite-direction in-opposite-direction to-(left|right) east west 方向相反
[I_rot_2] increase reduce decrease to-<omega|I_rot>
[T_period] once once-every every
[midway] midway halfway midpoint between equal-(but|and)-opposite pair dipole
[growth] increase by-<growth> resistance
[loss] lose lost waste 损失 散失 损耗
[share_above] above-surface out-of-water 露出 露出水面
[factor level] twice-as-intense half-as-intense
[Δv] (change|increase)-by-<Δv>
[] 低碳 低碳环保 全家 外出 新增 一批 主题 当今世界
[ΔT] Δ
[fuel Q eta] 至少
[factor_1]
double triple quadruple halve half by-factor-of-(two|three|four) increase decrease reduce same unchanged distance
radius length amplitude voltage speed mass force between-them two each-other original
[factor|several] new become
[] hold-back 一段时间
[Q_lost] 各种
[W? !~fuel electrical|P] 产生的热量
[rate_I] current-change
[rate_B] field-change
"""
