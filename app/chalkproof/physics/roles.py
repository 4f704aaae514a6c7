"""The roles that a quantity can play. A role's name, perhaps with an owner's number as in R_2, is its symbol."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from chalkproof.maths.tree import Symbol
from chalkproof.maths.units import Unit, read_unit
from chalkproof.system.language import Words

# name[:how it is shown] | SI unit | English | Chinese | ± if it may be negative, ≥1, or ≤ the most that it can be
_TABLE = """
s | m | distance | 路程
h | m | height or depth | 高度
h_max | m | greatest height | 最大高度
r | m | radius or separation | 半径或距离
D | m | diameter | 直径
L | m | length | 长度
b | m | width | 宽度
d | m | gap or thickness | 间距或厚度
x | m | extension or amplitude | 形变量或振幅
ΔL | m | change in length | 长度的变化量 | ±
R_planet:R | m | radius of the planet | 星球半径
A | m^2 | area | 面积
V | m^3 | volume | 体积
V_sub | m^3 | volume displaced | 排开液体的体积
ΔV | m^3 | change in volume | 体积的变化量 | ±
t | s | time | 时间
t_stop | s | time to stop | 停止所需时间
t_move | s | time in motion | 实际运动时间
t_top | s | time to the top | 上升时间
T_period:T | s | period | 周期
T_half | s | half-life | 半衰期
tau | s | time constant | 时间常数
v | m/s | speed (the final one, if it changes) | 速度 | ±≤299792458
v_0 | m/s | initial speed | 初速度 | ±≤299792458
u | m/s | velocity before a collision | 碰撞前的速度 | ±≤299792458
speed:v' | m/s | size of the velocity | 速度的大小 | ≤299792458
v_avg | m/s | average speed | 平均速度 | ≤299792458
v_x | m/s | horizontal velocity | 水平分速度
v_y | m/s | vertical velocity | 竖直分速度
v_exhaust:v_e | m/s | exhaust speed | 喷气速度
Δv | m/s | change in speed | 速度的变化量 | ±
v_esc | m/s | escape speed | 逃逸速度
v_rms | m/s | root-mean-square speed | 方均根速率
a | m/s^2 | acceleration | 加速度 | ±
a_c | m/s^2 | centripetal acceleration | 向心加速度
g | m/s^2 | acceleration of free fall | 重力加速度
g_local:g' | m/s^2 | gravitational field strength | 该处的重力加速度
m | kg | mass | 质量
m_apparent:m' | kg | apparent mass | 视质量
Δm | kg | mass added or expelled | 增加或喷出的质量
flow_m:q_m | kg/s | mass flow rate | 质量流量
M | kg | mass of the planet | 星球质量
rho | kg/m^3 | density | 密度 | ≤1e19
rho_fluid | kg/m^3 | density of the fluid | 液体密度 | ≤3e4
F | N | applied force | 作用力
F_net | N | resultant force | 合力 | ±
F_f | N | friction or drag | 阻力
F_max | N | limiting friction | 最大静摩擦力
F_N | N | normal force | 支持力
F_T | N | tension | 绳的拉力
F_contact:F_c | N | contact force | 两物体间的作用力
F_g | N | weight | 重力
F_b | N | buoyant force | 浮力
F_c | N | centripetal force | 向心力
F_x | N | horizontal component | 水平分力
F_y | N | vertical component | 竖直分力
F_down:G_x | N | weight along the slope | 重力沿斜面的分力
F_L:f | N/m | force on each unit of length | 单位长度所受的力
F_pulley:G_p | N | weight of the movable pulley | 动滑轮的重力
factor:k | | ratio of the new value to the old | 新值与原值之比
advantage:MA | | mechanical advantage | 机械利益
C_drag:C | | drag coefficient | 阻力系数 | ≤5
mu | | coefficient of friction | 动摩擦因数 | ≤5
mu_s | | coefficient of static friction | 静摩擦因数 | ≤5
k_drag:k | | drag as a share of weight | 阻力与重力之比
k | N/m | spring constant | 劲度系数
theta | rad | angle | 角度
theta_v:beta | rad | angle to the vertical | 与竖直方向的夹角 | ≤1.5708
theta_s:beta | rad | angle to the surface | 与界面的夹角 | ≤1.5708
phi | rad | angle turned | 转过的角度
omega | rad/s | angular velocity | 角速度 | ±
omega_0 | rad/s | initial angular velocity | 初角速度
alpha | rad/s^2 | angular acceleration | 角加速度 | ±
torque:tau | N·m | torque | 力矩
I_rot:I | kg·m^2 | moment of inertia | 转动惯量
k_shape:k | | moment of inertia as a share of mr² | 转动惯量与 mr² 之比 | ≤1
L_rot:L | kg·m^2/s | angular momentum | 角动量
momentum:p | kg·m/s | momentum | 动量 | ±
J | N·s | impulse | 冲量 | ±
W | J | work or electrical energy | 功 | ±
W_useful | J | useful work | 有用功
W_in | J | work done on the system | 外界对系统做的功
E_in | J | energy taken in | 输入的能量
W_extra | J | work that is not useful | 额外功
E | J | energy stored or carried | 能量
E_k | J | kinetic energy | 动能
ΔE_k | J | gain in kinetic energy | 动能的增加量 | ±
E_p | J | potential energy | 势能
E_lost:ΔE | J | kinetic energy lost | 损失的动能
P | W | power | 功率
P_in | W | power taken in | 输入功率
P_peak | W | peak power | 功率的峰值
P_out | W | mechanical power given out | 输出的机械功率
P_heat | W | power lost as heat | 发热功率
P_lost | W | power that is wasted | 损失的功率
W_out | J | mechanical energy given out | 输出的机械能
W_stroke:W_0 | J | work of one power stroke | 每个做功冲程做的功
n_meter:n | rad/J | turns of the meter for each unit of energy | 电能表常数
eta | | efficiency | 效率 | ≤1
eta_sun:eta | | efficiency of the solar collector | 太阳能的转化效率 | ≤1
loss:f | | share that is lost | 损失的比例 | ≤1
share:f | | fraction | 所占比例 | ≤1
share_above:f' | | fraction above the surface | 露出液面的比例 | ≤1
growth:delta | | rise as a share of the old value | 增加的比例
N | | number | 个数
p | Pa | pressure | 压强
p_abs | Pa | absolute pressure | 绝对压强
Δp | Pa | difference in pressure | 压强差
gamma_s:gamma | N/m | surface tension | 表面张力系数
viscosity:eta | Pa·s | viscosity | 黏度
diffusivity:D | m^2/s | diffusion constant | 扩散系数
Y | Pa | Young's modulus | 杨氏模量
S_shear:S | Pa | shear modulus | 切变模量
K_bulk:B | Pa | bulk modulus | 体积模量
stress:sigma | Pa | stress | 应力
strain:epsilon | | strain | 应变
Re:N_R | | Reynolds number | 雷诺数
flow:Q | m^3/s | flow rate | 流量
T | K | temperature (the final one, if it changes) | 温度
T_0 | K | initial temperature | 初温
T_hot | K | temperature of the hot reservoir | 高温热源的温度
T_cold | K | temperature of the cold reservoir | 低温热源的温度
T_boil | K | boiling point | 沸点
ΔT | K | size of the change in temperature | 温度的变化量
Q | J | heat taken in or given out | 热量
Q_out | J | heat given to the surroundings | 向外界放出的热量
Q_fuel | J | heat from the fuel | 燃料放出的热量
Q_lost | J | heat that is lost | 损失的热量
Q_sun | J | solar energy received | 接收的太阳能
ΔU | J | change in internal energy | 内能的变化量 | ±
U_lost:ΔU | J | fall in internal energy | 内能的减少量
ΔS | J/K | change in entropy | 熵变 | ±
c | J/(kg·K) | specific heat capacity | 比热容 | ≤2e4
L_heat:L | J/kg | specific latent heat | 潜热
m_fuel | kg | mass of fuel | 燃料的质量
use_m:k | kg/m | fuel burnt in each unit of distance | 单位路程的耗油量
use_V:k | m^3/m | fuel burnt in each unit of distance, by volume | 单位路程的耗油量
burn_m:k | kg/s | fuel burnt in each unit of time | 单位时间的耗油量
burn_V:k | m^3/s | fuel burnt in each unit of time, by volume | 单位时间的耗油量
V_fuel | m^3 | volume of fuel | 燃料的体积
rho_fuel | kg/m^3 | density of the fuel | 燃料的密度
q_fuel:q | J/kg | heat of combustion | 热值 | ≤2e8
q_gas:q | J/m^3 | heat of combustion by volume | 热值
alpha_L:alpha | 1/K | coefficient of linear expansion | 线膨胀系数
beta | 1/K | coefficient of volume expansion | 体膨胀系数
k_heat:k | W/(m·K) | thermal conductivity | 导热系数
humidity:phi | | relative humidity | 相对湿度 | ≤1
rho_sat | kg/m^3 | saturation vapour density | 饱和水汽密度
emissivity:epsilon | | emissivity | 发射率 | ≤1
M_mol:M | kg/mol | molar mass | 摩尔质量
n_mol:n | mol | amount of substance | 物质的量
n_V | 1/m^3 | number density | 数密度
q | C | charge | 电荷量 | ±
E_field:E | N/C | electric field strength | 电场强度
U | V | voltage | 电压 | ±
emf:E | V | electromotive force | 电动势
U_back | V | back emf | 反电动势
U_rated | V | rated voltage | 额定电压
U_0 | V | initial voltage | 初始电压
U_peak | V | peak voltage | 电压的峰值
I | A | current | 电流
I_rated | A | rated current | 额定电流
I_peak | A | peak current | 电流的峰值
I_start | A | current on starting | 启动电流
ΔI | A | rise in current | 电流的增加量
rate_I:k | A/s | rate of change of the current | 电流的变化率
rate_B:k | T/s | rate of change of the field | 磁感应强度的变化率
U_drop:ΔU | V | fall in voltage | 电压的减小量
P_rated | W | rated power | 额定功率
R | Ω | resistance | 电阻
r_int:r | Ω | internal resistance | 内阻
X | Ω | reactance | 电抗
Z | Ω | impedance | 阻抗
alpha_R:alpha | 1/K | temperature coefficient of resistance | 电阻温度系数 | ±
resistivity:rho | Ω·m | resistivity | 电阻率
C | F | capacitance | 电容
kappa | | dielectric constant | 相对介电常数 | ≥1
L_ind:L | H | inductance | 电感
B | T | magnetic flux density | 磁感应强度
n_L:n | turn/m | turns in each unit of length | 单位长度的匝数
Phi | Wb | magnetic flux | 磁通量
f | Hz | frequency | 频率
flux_sun:S | J/m^2 | solar energy on each unit of area | 单位面积接收的太阳能
f_beat | Hz | beat frequency | 拍频
f_heard:f' | Hz | frequency heard | 接收到的频率
v_source | m/s | speed of the source | 波源的速度
v_listener | m/s | speed of the listener | 观察者的速度
lambda | m | wavelength | 波长
mu_L:mu | kg/m | mass per unit length | 线密度
Z_sound:Z | kg/(m^2·s) | acoustic impedance | 声阻抗
intensity:I | W/m^2 | intensity | 强度
level:beta | dB | sound intensity level | 声强级 | ±≤300
n | | refractive index | 折射率 | ≥1 ≤5
theta_i | rad | angle of incidence | 入射角 | ≤1.5708
theta_r | rad | angle of refraction or reflection | 折射角或反射角 | ≤1.5708
theta_c | rad | critical angle | 临界角 | ≤1.5708
theta_B | rad | Brewster's angle | 布儒斯特角 | ≤1.5708
order:m | | order of the fringe | 条纹级次
overtone:n | | number of the overtone | 泛音的序数
n_lines:n | 1/m | lines in each unit of length | 单位长度的刻线数
Δy | m | fringe spacing | 条纹间距
d_o:u | m | object distance | 物距
d_i:v | m | image distance, negative if virtual | 像距 | ±
f_lens:f | m | focal length, negative if diverging | 焦距 | ±
h_o | m | height of the object | 物高
h_i | m | height of the image | 像高 | ±
magnification:m | | magnification | 放大率 | ±
P_lens:P | 1/m | power of the lens | 焦度 | ±
W_0 | J | work function | 逸出功
COP | | coefficient of performance | 性能系数
activity:A | Bq | activity | 放射性活度
gamma | | Lorentz factor | 洛伦兹因子 | ≥1
G | N·m^2/kg^2 | gravitational constant | 引力常量
k_e:k | N·m^2/C^2 | Coulomb's constant | 静电力常量
epsilon_0 | F/m | permittivity of free space | 真空介电常数
mu_0 | T·m/A | permeability of free space | 真空磁导率
e | C | elementary charge | 元电荷
c_0:c | m/s | speed of light | 光速
h_P:h | J·s | Planck's constant | 普朗克常量
N_A | 1/mol | Avogadro's constant | 阿伏加德罗常数
sigma | W/(m^2·K^4) | Stefan's constant | 斯特藩常量
p_0 | Pa | atmospheric pressure | 大气压
k_B | J/K | Boltzmann's constant | 玻尔兹曼常量
R_gas:R | J/(mol·K) | gas constant | 气体常量
v_cold:v_0 | m/s | speed of sound in air at 0 °C | 0 °C 时空气中的声速
T_ice:T_0 | K | melting point of ice | 冰的熔点
I_0 | W/m^2 | threshold of hearing | 基准声强
"""
_ROOM = 1.001
_OWNED = re.compile(r"(.+)_([1-9]\d?)")


@dataclass(frozen=True)
class Role:
    name: str
    shown: str
    si_unit: str
    words: Words
    least: float
    most: float

    @property
    def is_signed(self) -> bool:
        return self.least < 0

    def allows(self, value: float) -> bool:
        """With room for a rounded constant, such as 3.00 × 10⁸ m/s."""
        return self.least <= value * _ROOM and value <= self.most * _ROOM

    @property
    def unit(self) -> Unit:
        return read_unit(self.si_unit) if self.si_unit else Unit()


def _role(line: str) -> Role:
    names, unit, en, zh, bounds = (field.strip() for field in f"{line}|".split("|")[:5])
    name, _, shown = names.partition(":")
    most = float(bounds.partition("≤")[2] or "inf")
    least = -most if "±" in bounds else 1 if "≥1" in bounds else 0
    return Role(name, shown or name, unit, Words(en, zh), least, most)


ROLES: Mapping[str, Role] = MappingProxyType({role.name: role for role in map(_role, _TABLE.strip().splitlines())})


def split_owner(name: str) -> tuple[str, str]:
    """R and 2 for R_2; the owner is empty where there is none."""
    return (owned[1], owned[2]) if (owned := _OWNED.fullmatch(name)) else (name, "")


def is_role(name: str) -> bool:
    return split_owner(name)[0] in ROLES


def role_of(name: str) -> Role:
    return ROLES[split_owner(name)[0]]


def symbol_of(name: str) -> Symbol:
    """As a textbook prints it: f for f_lens."""
    base, owner = split_owner(name)
    shown = ROLES[base].shown
    return Symbol(shown + ("" if not owner else owner if "_" in shown else f"_{owner}"))
