"""The words of kinematics, flight, circular motion and gravitation."""

from chalkproof.reading.statements.physics.lexicon.names import BODY, any_of

_HEIGHTS = any_of(
    "cliff tower building roof rooftop balcony window windowsill bridge table tabletop desk ledge wall tree branch",
    "platform shelf bench ladder scaffold scaffolding skyscraper pier",
)
_HEIGHTS_IN_CHINESE = any_of("楼 楼顶 楼房 高楼 塔 塔顶 悬崖 桥 阳台 平台 高台 跳台 屋檐 屋顶 窗台 树")
_GROUND = "(ground|floor|water|sea|street|beach|bottom|pavement)"
_DRAG = "(air-resistance|drag|air-friction)"

TABLE = f"""
[moving|forced|E_k|momentum !sticks]
move motion travel go goes going went run ran walk jog drive drove driven ride rode cycle swim swam fly flew flies sail
crawl sprint cruise skate ski glide slide slid coast cover complete finish pass plane race dash rush trot gallop march
stroll pedal row paddle tug
运动 行驶 行进 前进 前行 移动 运行 飞行 航行 滑行 滑动 跑 跑步 跑完 走 步行 行走 骑 骑行 游 驾驶 通过 驶过 完成 发生
驱动 运货 满载 满载后 从甲地到乙地 甲地 乙地 奔跑 飞 飞来 开往 驶向 驶 滚动 爬行 游泳 疾驰 跑过 走过
[moving|forced|only_state]
across straight straight-line line forward track course
直线 平直 笔直 向前 路面 路上 路段 做 作
[only_motion]
roll take-off takeoff reach attain achieve arrive leave get set-off pull-away away
(up|down)-(hill|slope|ramp|road|track) uphill downhill hill slope ramp push pull plane same-direction rate ski-slope
hillside mountain depart rocket rocket-sled elevator lift shot slap-shot creep nerve signal tectonic plate continent
glacier fireworks woodpecker head blood approach
起飞 着陆 启动 起步 出发 达到 到达 驶出 斜面 斜坡 下滑 滑下 上学 进站 进入 驶入 百米赛跑 百米 短跑 长跑 跑过 走过 驶过
山坡 坡 雪坡 滑雪 冲刺 火箭 电梯 驶近
[only_motion !a !v_0] stretch-of-road climb <s>-from 相距 两地 甲地 乙地 甲乙两地 全长 上升 下降 竖直 甲、乙两地 两站
两地(之|)间
[only_state !E_p]
throw thrown kick hit fire roll bowl serve leave launch shoot shot strike struck pitch toss threw
踢出 抛出 射出 飞出 击出 掷出 离开
[s]
(over|through|for|by|in|after)-<s> <s>-(along|across|in|at|on|up|down|to|race|sprint|horizontally|forward|before|with)
<s>-(north|south|east|west) {BODY}-<s>
(cover|complete|swim|fly|ride|cycle|jog|sail|crawl|go|roll|skid|push|pull|drag)-<s> from-(home|school|station|start)
from-<v_0> (barrel|runway|track|road|ramp|slope|pool|course)-<s>-long
(跑|跑完|走|游|飞行|滑行|航行|骑行|步行|滑动|推动|拉动|下滑|完成)(了|)<s> <s>(的路程|的距离|赛跑|比赛|短跑|远) 全长<s>
(奔跑|爬行|滚动|骑|飞)(了|)<s> (两地|两站)相距<s> (铁路|公路|路程|跑道|赛道|线路)(全|)长(约|)(为|)<s> 跑完
长<s>的(公路|跑道|路|赛道|铁路|直道)
[s !~circular !r] <s>-(track|runway|road|course|ramp|slope|incline)
[v_avg? only_motion] average-speed 平均速率
[strictly v_avg|v !a !g !v_0] (average|mean)-speed 平均速率
[strictly v_avg|v !v_0|v_avg !g] (average|mean)-velocity
[v_avg? several]
then and-then next another further whole entire (first|second)-(part|stage)
然后 接着 又 再 前 后 先 全程
[moving|forced|W !a|~braking !v_0|braking]
(constant|uniform|steady)-(speed|velocity) steadily
匀速 匀速直线运动 匀速行驶
[a|v_0|alpha]
uniformly steadily constantly rate at-rate reach attain from-<v_0|omega_0> to-<v|omega> from-(speed|velocity)-of-<v_0>
distance-over-which (increase|rise|change|decrease|drop|fall|go)-(uniformly|steadily|)-from-<v_0|omega_0>
(从|由)<v_0> (到|至)<v> 匀变速 达到 变为
[a|v_0|alpha !braking]
accelerate speed-up (speed|velocity)-(increase|rise)-(from|uniformly|steadily)
加速 匀加速 增加到 增大到
[v_0 v=] (speed|velocity)-(change|decrease|drop|fall)-(from|uniformly|steadily) (increase|reduce)-(speed|velocity)-from
[v_0 !v_0=]
(from|at)-rest standing-start stationary release from-(rest|standing-start)
静止 静止开始 无初速度 释放 静止在 静止于
[a? forced !v_0] (initially|)-at-rest from-rest stationary release 静止 静止开始 释放
[braking|~braking v_0|a]
brake apply-brake decelerate slow slow-down stop halt skid come came bring brought to-(complete|)-(rest|stop|halt)
before-(it|)-(stop|come) until-it-(stop|come) after-(brake|brakes-are-applied) emergency
刹车 制动 减速 匀减速 刹车后 制动后 紧急 突然 停止 停下 停下来 停车 直到停止 关闭发动机 关闭发动机后 着陆 着陆后 减小到
减为 <s>后(停|静止) <t>后

[flight|only_state|v_0]
(ignore|neglect|no|without|negligible|disregard)-(any|effect-of|)-{_DRAG}
{_DRAG}-(is|can-be|may-be)-(negligible|ignore|neglect)
(不计|忽略|不考虑)(空气|)阻力 空气阻力(不计|忽略不计|可忽略|可以忽略|可忽略不计)
[flight] air in-air flight move 空中 在空中 运动
[falling]
drop fall fell fallen free freely free-fall release let-go vertically straight-down (after|for)-fall (fall|through)-<h>
(height|depth)-of-{_HEIGHTS} how-(high|tall)-(is|was)-{_HEIGHTS} height-(from|through)-which from-what-height
height-of-(fall|drop)
自由下落 自由落体 下落 落下 掉下 掉落 释放 竖直 (下落|落下)(了|)<h> {_HEIGHTS_IN_CHINESE}(的|)高度 (下落|落下)(的|)高度
(开始下落|释放)(时|点)的高度 某一高度
[falling v_0=] throw thrown threw down downward 向下 竖直下抛 抛出
[falling|thrown_level]
from-<h> top-of-{_HEIGHTS} {_HEIGHTS} edge off <h>-{_HEIGHTS} (from|height-of)-<h>-above-{_GROUND} well down-well
from-{_HEIGHTS}-<h>-above-{_GROUND} of-{_HEIGHTS}-<h>-above-{_GROUND}
from-(top|rest|height|roof|cliff|tower|window|bridge) at-top-of top-of-<h> {_HEIGHTS_IN_CHINESE}
(从|由)<h> 高处 处 (离|距|距离)(地|地面|水面)(高|高度|)(为|)<h> 高
[strictly falling|thrown_level|projectile|thrown_up !E_p? !thrown_up|!h] (hit|reach|strike)-{_GROUND}
[falling|thrown_level !E_p?]
when-it-(hit|land|strike) to-{_GROUND} land on-landing impact just-before before-(it|)-(hit|reach|strike|land)
{_GROUND}-below enter-water
落地 着地 落到地面 到达地面 落至地面 落地前 瞬间 落到
[thrown_up]
throw thrown threw toss launch project fire shoot shot kick jump leap hit vertically straight-up upward up
from-(ground|ground-level) leave-ground out-of-water
竖直 向上 上抛 抛出 抛 从地面 跳起
[h_max|t_top]
rise rose reach maximum greatest highest-point top how-high go-up above-(launch-point|point-of-release)
上升 最高点 达到 到达 最大 多高
[thrown_up h] how-high <h>-above-(ground|launch-point)
[thrown_up|projectile t !h t?|v_0?]
return come-back (back|)-to-(hand|ground|thrower|starting-point) catch caught total land
落回 回到 抛出点 原处 手中 地面 落地
[thrown_level|projectile]
throw thrown threw launch project fire shoot shot kick hit horizontal
抛出 抛 射出 飞出 水平 初速
[thrown_level]
horizontally roll-off leave (from|of)-(base|foot) away <s>-from-(base|foot) level-ground distance-from-(base|foot)
distance-of-<s>
平抛 落地点 落地点与抛出点 桌面 桌边 落地点(与|到|离)抛出点的水平距离
[projectile]
(level|horizontal|flat)-(ground|field) from-ground ground-level land away <theta>-(to|above|with)-(horizontal|ground)
斜向上 斜抛 与水平(方向|面)成<theta>(角|) 地面

[circular|orbit|a_c|omega]
circle circular round around bend curve corner turn rotate rotation revolve revolution spin whirl swing swung wheel disc
disk turntable roundabout carousel merry-go-round fan blade flywheel uniform horizontal flat level
(constant|steady)-speed centripetal linear tangential rim edge <r>-from-(centre|center|axis) point tyre tire centrifuge
tornado grindstone propeller rotor arm forearm elbow joint tip hub start
圆周 圆 圆形 匀速圆周运动 转动 旋转 绕 弯道 转弯 圆盘 轮 边缘 水平 水平面内 线速度 圆心
[F_c|a_c !F_g] string rope cord tie attach end keep <r>-(string|rope|cord) tied 长(为|)<r>的(细|轻|)(绳|线) 绳 细绳 绳子
系 拴 一端
[T_period|f] (one|each|per)-(complete|full|)-(revolution|orbit|oscillation|cycle|swing|rotation|vibration) 一周 一圈
[circular mu] maximum without-(skid|slip|slide) tyre tire between 最大
[gravitation|orbit]
planet earth star sun satellite gravitational attraction attract gravity surface sphere universal gravitational-constant
between two <r>-apart centre center <h>-above-(earth|surface|earth-surface) <r>-from-(centre|center) experience
space-(shuttle|station) shuttle
地球 行星 星球 卫星 人造 表面 万有引力 引力常量 之间 间 两 两个 空间站 飞船 相距
[gravitation|orbit M=] moon mars jupiter venus 月球 火星
[g=|g?|g_local] moon mars jupiter venus planet surface where 月球 火星 星球 表面
[moving|forced|only_state !B] along 沿 方向
[!flight] parachutist skydiver raindrop hailstone 跳伞员 雨滴 冰雹
[v_0 s] after-(it|he|she|)-(has|have|)-(move|travel|cover|slid|slide|gone|fallen) (move|slid|gone)-<s>
[p] swim 游动 游
[E_p h] (constant|steady)-speed 匀速
[only_motion a|v_0] barrel muzzle leave launch 枪管 枪口 射出 弹射
[only_motion braking] land touch-down
[thrown_level v? t=] total-speed
[h_max] above-(water|floor) <h|h_max>-above-(floor|water|ground) vertical-(speed|velocity)
[theta r v] bank ideal ideally speed-limit
[r v mu|mu_s] unbanked
[I_rot] rotational
[t_top] (maximum|greatest)-height 最大高度
[~circular F_T !F_g] circle 匀速圆周运动 系 拴
[projectile elevated]
from-(top|edge|roof|height) top-of-<h> from-<h> off {_HEIGHTS} <h>-{_HEIGHTS} <h>-(high|tall)
(hit|reach|strike)-{_GROUND} <s>-from-(base|foot) from-(base|foot) (从|由)<h> 高处 处 高 {_HEIGHTS_IN_CHINESE} 落地
[v_0 !v_0=] <h|s>-from-rest
[falling F_f F_g] skydiver parachutist raindrop
[only_motion] back-(car|)-out-of out-of-(garage|station|driveway)
[braking F_f|F|F_net|J] (stop|rest)-by-(wall|block|target|net|barrier) on-impact
[~steady|~s|~v !moving !forced] 平直 (平直|水平)(的|)(公路|路面|道路) 匀速(直线|)(行驶|前进|运动) 行驶 前进
[moving|forced] 驾车 开车 高空
[h_max|thrown_up h] (vertical|upward)-(speed|velocity)-must <h>-above-(floor|ground) rise
[at_the_top] highest-point 最高点
[only_motion] starting-(gate|line|box) advance
"""
