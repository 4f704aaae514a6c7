"""The words of circuits, electrostatics and magnetism."""

_APPLIANCE = "(lamp|bulb|heater|buzzer|kettle|toaster|coil|appliance|device|component|element)"

LOADS = """
[resistor] resistor rheostat 定值电阻 电阻器 变阻器 <R>的电阻 与电阻
[lamp] lamp bulb led 灯 灯泡
[heater] heater kettle toaster oven 电热器 电炉 电热水壶 电水壶
[motor] motor fan 电动机 电风扇
[sounder] buzzer bell speaker 电铃
[screen] television tv computer radio 电视机
"""
"""By kind. Two names of one kind may be the same load."""

TABLE = f"""
[electrical|q]
circuit supply power-supply source mains outlet socket resistor connect join attach plug across through flow draw drawn
drew drive pass carry apply electric electrical dc ohm law ohmic fixed terminal end point maintain switch-on
switch-is-closed close-switch ideal meter read reading lead from move produce develop power-by starter effective take
plug-into into-<U> give-out register indicate measure insert link feed fed run operate use household-circuit transfer
deliver lightning lightning-bolt calculator defibrillator watch clock lithium indicator-light extension-cord cord cable
voltage-drop transmission power-transmission electricity solar-cell start static spark push round-circuit around-circuit
电路 电源 电阻器 定值 定值电阻 导体 接 接在 接到 接入 连接 连 两端 通过 流过 经过 加 加在 加上 通电 闭合开关 开关闭合
闭合 开关 后 家庭电路 横截面 示数 读数 组成 工作 通过电阻 电烤箱 器材 接通 通有 测得 形成 所加 取暖灯 电热饮水机 养生壶
电压力锅 电暖气
[I] ammeter 电流表
[U]
voltmeter-(is|)-(connected|)-(across|read|reading|show|measure) (reading|read)-(of|on)-voltmeter
电压表(的|)(示数|读数|测|并联)
[electrical|energetic !several !Q?|!eta|c]
{_APPLIANCE} light-bulb filament conductor torch flashlight iron oven microwave hairdryer hair-dryer dryer led heating
left-on turn-on electric-fire switch-on headlamp headlight lightbulb night-light floodlight spotlight streetlight
lantern shower cooker grill blanket soldering-iron hotplate fuse gadget thermistor sensor
灯 灯泡 电灯 白炽灯 节能灯 台灯 灯丝 用电器 电器 电炉 电炉丝 电热器 电热丝 电阻丝 电暖器 电饭锅 电饭煲 电熨斗 电烙铁
电吹风 电水壶 电热水壶 热水器 线圈 手电筒 发热 点亮 路灯 车灯 日光灯 电热毯 电烤炉 电磁炉 微波炉 浴霸 取暖器 饮水机
电热棒 热得快 电子元件 元件 金属丝 电线
[series|parallel !P?|P_1?|P_2? !U?|U_1?|U_2?|parallel !I?|I_1?|I_2?|series !W? !Q?] {_APPLIANCE} light-bulb 灯 灯泡 电灯
[series|parallel R?] {_APPLIANCE} 灯 灯泡
[electrical P|W|Q] dissipate 电功率 电功 电流做 发热
[electrical !several]
in-series-with-(battery|cell|supply|ammeter|switch) in-series-with-<U|emf>
(battery|cell|supply)-(is|)-(connected|)-in-series
与电流表串联
[series] in-series series 串联 串
[parallel] in-parallel parallel 并联 支路
[series|parallel]
two three four five six identical equal total equivalent combined effective combination pair network whole main together
respectively each-other arrange
两 两个 三 三个 四个 相同 总 等效 干路 分别 整个 均
[series|parallel R?|C?] each each-of
[U_1?|U_2?|U_3?|I_1?|I_2?|I_3?|P_1?|P_2?|P_3?|R_1?|R_2?] first second third smaller larger other another 另一 滑动变阻器
[U_rated|P_rated|I_rated]
rate rating mark label normal normally brightness
标有 标着 字样 铭牌 规格 额定 正常 正常工作 正常发光 发光
[U_rated U= R] 实际 (不考虑|忽略)温度对(灯丝|)电阻的影响 (灯丝|)电阻不变
[electrical !r_int]
(negligible|no|ignore|neglect)-internal-resistance internal-resistance-is-negligible
(不计|忽略)(电源|)内阻 内阻(不计|忽略不计)
[r_int] external terminal load 外 外电路 路端
[resistivity] nichrome tungsten constantan made-of <L>-(of|wire) <L>-(copper|nichrome|aluminium|steel|iron)-wire
[C]
capacitor charge store plate parallel-plate between fully air <d>-apart each-plate hold teflon paper mica
separate-by-<d> heart discharge flash timing rc
电容器 充电 带 所带 极板 平行板 板间 两极板
[q|E_field]
charge point-charge test positive negative particle electron proton ion electrostatic electric uniform place vacuum
in-air carry sphere produce sign move repulsive attractive form pith net-charge
电荷 点电荷 试探电荷 检验电荷 带电 带 正 负 粒子 电子 质子 真空 电场 匀强 静电力 静电力常量 放入 点 处
[q_2] two between <r>-apart by-<r> repel attract repulsion attraction 两 两个 之间 间 它们 分别 相互 相距 距离
[point_charge r !q_2]
<r>-from-<q> <r>-from-(charge|point-charge|it) <r>-away due-to <r>-from-(proton|electron|nucleus)
距 距离
[E_field d] plate parallel-plate two between <d>-apart by-<d> conduct strength membrane 两 平行 金属板 板间 极板 间
[particle q U] accelerate through from-rest gain 加速 静止
[B]
magnetic uniform wire conductor rod carry lie place enter <L>-(wire|conductor|rod|of-wire) (of|)-strength tesla loop
section induce magnet strong between-poles pole experience cyclotron cosmic-ray earth generator selector hall
inside-solenoid cable lightning
磁场 匀强 导线 直导线 导体棒 通有 通以 放在 放入 射入 进入
[B !theta] perpendicular perpendicularly at-right-angles normal-to 垂直 方向
[B theta] <theta>-(to|with)-(field|magnetic-field|uniform-magnetic-field) <theta>-(to|with)-<B> angle-between
[straight_wire] long-(straight|wire) <r>-from-(wire|long-straight|long-wire|straight|it)
[Phi|induction|solenoid|coil] coil loop turn solenoid inside centre center induce plane 线圈 穿过 平面 感应 切割 磁感线
[transformer]
transformer primary secondary coil winding turn input output step-up step-down ac change convert reduce step ideal
变压器 理想 原线圈 副线圈 原 副 输入 输出 交流 降压 升压 变为
[U_peak|I_peak|X|L_ind] ac alternating rms inductor resonant resonate resonance 交流 有效值 谐振
[U_back] back-emf
[electrical !U_rated !several] 正常工作 正常发光
[electrical W] 做 电流通过 所做 电流通过(该|)(导体|电阻)(所|)做
[U_rated series] 灯 灯泡
[energetic] electric electrical wire 正常工作 正常发光 度电 电
[electrical|energetic !several !Q?|R= !R?]
fan television tv computer laptop charger radio washing drill vacuum-cleaner refrigerator freezer blender mixer
dishwasher printer projector tablet smartphone doorbell stereo
电风扇 电视机 空调 电冰箱 洗衣机 电脑 充电器 豆浆机 吸尘器 排气扇 收音机 电铃
[electrical] (battery|cell|supply)-(is|)-(connected|)-in-series
[electrical|q !transformer !~U_rated|U= !P=|!U=] battery cell 电池 蓄电池 干电池
[electrical !transformer] <U|emf>-(battery|cell) wire-(in|to|together) 用导线
[electrical|q !several] wire 导线
[B v] cut field-line 切割 磁感线 感应
[electrical !U_peak !I_peak !X] ac-(power|outlet|supply|voltage) hot-resistance
[f T_period] ac-power electrical-power power
[R? U= I= !~motor] starter-motor
[B r] circular circle path
[B torque|U_peak] maximum coil
[B !theta F q] maximum
[E_field c_0] maximum peak wave
[Phi] through
[L_ind] self self-inductance induce rl
[q N] make-up
[induction Phi] change-by-<Phi>
[electrical !several] (一个|某|该|这个|定值)电阻(两端|的两端|中|上) 通过(该|某|这个)电阻
[electrical] smoke-alarm <U>-line power-consumption
[electrical !X !U_peak !I_peak] <U>-ac
[B] permanent-magnet
[B v L] wingspan
[L_ind t] mutual-inductance two-coil in-one in-other switch-off shut-off
[shunt] galvanometer ammeter full-scale sensitivity place-in-parallel full-scale-reading
[B theta I] <theta>-(to|with)-(wire|cable|current)
"""
