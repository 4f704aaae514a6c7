"""The words of density, pressure and fluids, and of heat, fuels and gases."""

from chalkproof.reading.statements.physics.lexicon.names import BODY

_FLUID = "(water|sea|ocean|lake|pool|liquid|oil|seawater)"
_VESSEL = "(tank|container|bottle|bucket|barrel|drum|beaker|cup|mug|pan|saucepan|bath|bathtub|jug|flask)"
_FUEL = "(汽油|柴油|煤油|天然气|煤气|燃气|液化气|沼气|酒精|木炭|焦炭|煤|烟煤|无烟煤|氢气|氢|燃料|干木柴|木柴|燃油|油)"

TABLE = f"""
[rho|rho_fluid|thermal|p|flow]
water liquid fluid oil milk alcohol ethanol mercury petrol gasoline kerosene honey juice tea coffee soup sand ice glass
air seawater sea-water fresh pure occupy rod bar sheet paraffin vinegar syrup glycerine glycerol diesel petroleum brine
cream butter blood wine olive-oil cooking-oil
水 液体 油 食用油 牛奶 酒精 水银 煤油 盐水 海水 冰 玻璃 沙 矿石 纯 酱油 醋 果汁 蜂蜜 植物油 花生油 汽油 柴油 石油 矿泉水
纯净水 饮料 白酒 沙子 沙石 混凝土 泡沫
[rho V !A] made-of rectangular 制成 长方体
[!rho|!m= !thermal] {_VESSEL} 容器 水箱 烧杯 杯子 锅 瓶子 桶 水桶
[A] cross-section cross-sectional 横截面 横截 截面
[A r|D] circular round disc disk piston plate
[A b|square] rectangular square side cube face base by-<b> <L>-by 正方体 正方形 长方形
[p A]
exert press contact in-contact base bottom piston plate over over-<A> perpendicular perpendicularly normally snow point
tip drawing-pin pin heel blade knife tyre tire foot feet shoe gas wall one-(heel|foot|leg|ski)-of-area ski snowshoe sole
stiletto hoof track wheel window door roof nail thumb finger total-(contact-|)area
接触 接触面 受力 底 底面 垂直 中央 总 履带 轮胎 图钉 脚 双脚 鞋底 按 压 墙 墙面 钉尖 气体 滑雪板 车轮 冰刀 针尖 手指
[p h rho_fluid]
{_FLUID} dam reservoir swimming-pool column bottom due-to exert below-surface beneath under dive underwater point
<h>-(below|under)-(surface|water-surface|sea-level|water) <h>-(underwater|down) gauge hydrostatic to-<h> river aquarium
seabed sea-bed sea-floor ocean-floor well pond wreck ear eardrum hull swim descend locate manometer barometer trench
sail cruise
水面下 水下 海面下 液面下 水面下<h> (水下|海面下|液面下)<h> 深 深处 处 底部 底 池底 杯底 水池 湖 海 下潜 潜入 产生 受到
水深 到<h> 水库 大坝 坝 坝底 河 河底 江 湖底 海底 水底 海洋 游泳池 鱼缸 瓶底 桶底 箱底 位于 所在 耳膜 航行
[hydraulic] hydraulic press jack lift piston smaller larger input output support 液压机 活塞 大
[F_b] {_FLUID} displace in-air 排开 空气中 弹簧测力计 测力计 示数 挂 水 液体 海水 酒精 煤油 盐水
[F_b !floating] submerge immerse (fully|completely|totally|wholly) underwater 浸没 完全 全部
[F_b V_sub=] 浸入 浸在
[floating] float surface {_FLUID} 漂浮 悬浮 浮在 水面 静止 海面 河面 湖面 排水量 满载
[share] submerge below-surface under
[flow|pipe]
flow pipe hose tube nozzle narrow section through liquid fluid water blood artery aorta pump rate into circular
cross-section one another point where constant
水管 流过

[thermal]
heat warm hot cold absorb supply add transfer kettle heater immersion boiler stove electric electrical thermal
from-<T_0|T> to-<T> by-<ΔT> (to|from|into)-(water|it|block) (in|into)-{_VESSEL} {_VESSEL}-(of|contain|hold|with)
thermal-energy microwave-oven hob hotplate hot-plate burner flame radiator solar-water-heater cook
(从|由)<T_0|T> (到|至)<T> 了<ΔT> 加热 吸收 吸热 热 热水 冷水 烧 烧水 水壶 电水壶 电热水壶 热水器 电热水器 加热器 炉 灶
燃气灶 煤气灶 锅炉 装入 作 达到 次 (容器|水箱|烧杯|杯子|锅|桶)(中|内|里|装|盛) 水温 电磁炉 酒精灯 太阳能热水器 洗澡 保温
饮水机 电饭锅 房间 暖气 (天然气|燃气|煤气)(热水器|灶|炉)
[ΔT|T_2 !cooling] raise rise rose increase go-up 升高 上升 提高 升 升温
[cooling|T_2]
cool fall drop decrease lower lose lost release give-(out|off) remove given-(out|off)
冷却 降低 下降 降 放出 放热
[ΔT] change 变化
[T_boil|L_heat] boil boiling-point bring 烧开 沸腾
[T ΔT] 烧开 沸腾
[thermal !eta]
(no|ignore|neglect|without|negligible)-(any|)-(heat|energy)-loss no-(heat|energy)-is-lost all insulate
(不计|忽略|不考虑)(热量|热|能量)(的|)(损失|散失) 全部被 完全被 全部 都被
[mixing] mix mixture add pour drop place into equilibrium reach final 混合 混合后 倒入 放入 投入 热平衡 后
[L_heat]
melt freeze vaporise vaporize evaporate condense steam completely specific fusion turn-into into
(melting|boiling|freezing)-point vaporisation vaporization evaporation condensation solidify change-(to|into) turn
convert
熔化 汽化 凝固 完全 熔点 沸点
[alpha_L|beta]
expand expansion coefficient rail bridge wire longer column unconstrained tower monument tall taller original day track
beam
膨胀
[k_heat] conduct conduction thermal-conductivity wall window through
[Q_fuel]
fuel coal diesel petrol gasoline natural-gas burn burnt combustion completely release {_FUEL}
燃烧 完全燃烧 放出 释放 消耗 耗油 这些 完全 汽油机 柴油机 内燃机 热机
[solar|Q_sun] solar sun sunlight panel collector receive 太阳能 太阳 阳光 照射 接收 接收到 辐射 集热 一天
[heat_engine|T_hot|COP]
heat-engine carnot ideal maximum theoretical reservoir source sink between operate reject exhaust expel take-in cycle
(each|per)-cycle environment surroundings cyclical into output best
热机 热源 高温 低温
[gas]
container vessel tank flask gas ideal air helium nitrogen oxygen hydrogen balloon cylinder syringe tyre tire piston seal
trap fixed fixed-mass amount (to|from)-<p|V|T> rise increase reduce decrease vapor vapour
(到|至|从|由)<p|V|T> 气体 理想 一定质量 一定 密闭 封闭 气缸 汽缸 后 增大到 减小到 气泡
[strictly gas !T_2]
(constant|same)-temperature temperature-(is|remain|stay|is-kept|is-held)-(constant|same) isothermally
temperature-does-not-change
等温 温度(保持|)不变
[strictly gas !V_2]
(constant|same|fixed)-volume volume-(is|remain|stay|is-kept|is-held)-(constant|same) rigid volume-does-not-change
等容 体积(保持|)不变
[strictly gas !p_2]
(constant|same)-pressure pressure-(is|remain|stay|is-kept|is-held)-(constant|same)
等压 压强(保持|)不变
[ΔU] system gas surroundings environment into internal 气体
[strictly !p]
(table|floor|desk)-(of|with|has)-(surface-|)area area-of-(table|floor|desk) {_VESSEL}-(is|)-<h>-(tall|high)
<h>-(tall|high)-{_VESSEL} {_VESSEL}-of-height on-{BODY}-of-area
桌面(的|)面积 (容器|水箱|杯子|桶)(的|)高
[~fuel]
{_FUEL}
消耗 耗油 完全燃烧 燃烧 热值 氢能源 氢燃料 新能源 燃料电池 单缸四冲程 油箱 加油 油耗 液化石油气 瓶装 可燃冰 甲烷 秸秆
垃圾 航空 火箭 匀速行驶 行驶 牵引
[p|rho|F_b|F_g] cube cuboid cylinder rectangular 正方体 长方体 圆柱体 圆柱形
[rho !thermal] helium oxygen hydrogen nitrogen gas 空气 氧气 气体
[rho V m] displace
[gamma_s] inside gauge bubble soap rise capillary tube
[flow|pipe|Re] heart faucet tap garden-hose vary deliver fill pool emerge carry flow through hose
[thermal !ΔU] net-heat swimming-pool addition frozen thaw sterilize food 冷却液 洗澡水 开水 自来水 浴池 取暖 供暖
[gas T_2] temperature-(rise|fall|drop|increase)
[n_V] space deep-space above-our-planet
[solar|Q_sun|~solar] 太阳能 太阳能电池板 电池板 光照 日照 晴天 一天 集热器 集热管 光
[~solar Q? ΔT] 照射 阳光 一天 晒
[rho V b] (by|)-<h> measure
[c= m=] (copper|iron|steel|aluminium|aluminum)-(pan|saucepan|pot) (铁|铝|铜)锅
[conversion T] fahrenheit celsius kelvin scale fever surface
[strictly !thermal] <m>-{_VESSEL}-(hold|contain|with)
[gas V_2|ΔV|W] compress expand 压缩 膨胀
[rho|rho_fluid|thermal|p|flow !rho|!m=|thermal] contain hold fill 装 装有 盛有 盛 装满
[COP] cool another
[through_melting] ice water turn into to-<T_hot|T_cold> from-<T_hot|T_cold>
[gauge] gauge
[rho V m] breath lower-into measuring-cylinder graduated-cylinder
[thermal] jar pond sunny 温泉 温泉水 地热 炉子 散热器 酒精灯 沙滩 夏天 冬天
[N n_mol|M_mol|gas] atom molecule
[Q_fuel|~fuel] 渣煤 液氢 燃料油 型煤 蜂窝煤 航空煤油
[p A] thumbtack toe
[same_heat] 这些热量 全部被 完全被
[use_m|use_V|burn_m|burn_V|flow|flow_m] 每
[cooling] 加热到<T_0> 室温 自然冷却 降为 热水袋
[Q_sun A] 有效面积
[thermal] (进|出)水温度 倒入
[~fuel|~s] 油箱加满油后 加满油后 加满汽油后
[radiation] skin by-radiation
[W p V] heart pump blood (each|per)-beat against done-per-beat
[eta] 有效利用 炉具
[fuel] 节约
"""
