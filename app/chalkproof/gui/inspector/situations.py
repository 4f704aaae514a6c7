"""A physics problem's situations, and the figures that it may ask for, in words."""

from chalkproof.gui.inspector.names import NAMES
from chalkproof.maths.latex import to_latex
from chalkproof.maths.tree import Apply, Node
from chalkproof.system.language import Words

_GRAPHED = {"velocity": "速度", "speed": "速率", "displacement": "位移", "distance": "路程", "acceleration": "加速度"}
PHYSICS_FIGURES = {
    **{f"{kind}_diagram()": NAMES[kind] for kind in ("force", "circuit", "optics")},
    **{
        rf"motion_graph(\text{{{en}}})": Words(f"{en.capitalize()}–time graph", f"{zh}–时间图象")
        for en, zh in _GRAPHED.items()
    },
}
# In English, a situation's own name serves.
_IN_CHINESE = {
    "steady": "匀速",
    "accelerating": "匀加速",
    "braking": "匀减速",
    "stages": "分段运动",
    "scaled": "按比例变化",
    "chasing": "追及",
    "meeting": "相遇",
    "falling": "自由落体",
    "thrown_up": "竖直上抛",
    "thrown_level": "平抛",
    "projectile": "斜抛",
    "elevated": "从高处抛出",
    "top_speed": "最大速度",
    "floor": "水平面",
    "pressed": "斜向下的力",
    "incline": "斜面",
    "upwards": "向上",
    "downwards": "向下",
    "smooth": "光滑",
    "rough": "粗糙",
    "at_rest": "静止",
    "hanging": "悬挂",
    "lifted": "被提升",
    "lift": "电梯",
    "pulley": "定滑轮",
    "towed": "连接体",
    "two_strings": "两绳悬挂",
    "pulley_block": "滑轮组",
    "lever": "杠杆",
    "spring": "弹簧",
    "pendulum": "单摆",
    "circular": "圆周运动",
    "gravitation": "万有引力",
    "orbit": "圆轨道",
    "collision": "碰撞",
    "rolling": "纯滚动",
    "rebound": "反弹",
    "sticking": "碰后共速",
    "elastic": "弹性碰撞",
    "fluid": "流体",
    "floating": "漂浮",
    "pipe": "管道",
    "hydraulic": "液压机",
    "sphere": "球体",
    "square": "正方形",
    "heating": "升温",
    "cooling": "降温",
    "mixing": "混合",
    "phase_change": "物态变化",
    "expansion": "热膨胀",
    "fuel": "燃料燃烧",
    "solar": "太阳能",
    "heat_engine": "热机",
    "heat_pump": "热泵",
    "refrigerator": "制冷机",
    "gas": "理想气体",
    "point_charge": "点电荷",
    "particle": "微观粒子",
    "electrons": "电子",
    "circuit": "电路",
    "series": "串联",
    "parallel": "并联",
    "two_readings": "两次测量",
    "two_settings": "滑片的两个位置",
    "lamp": "灯泡",
    "rheostat": "滑动变阻器",
    "ammeter": "电流表",
    "voltmeter": "电压表",
    "screen": "光屏",
    "conversion": "单位换算",
    "rated": "额定状态",
    "motor": "电动机",
    "transformer": "变压器",
    "straight_wire": "直导线",
    "solenoid": "螺线管",
    "coil": "线圈",
    "induction": "电磁感应",
    "wave": "波",
    "light": "电磁波",
    "echo": "回声",
    "open_pipe": "弦或开管",
    "closed_pipe": "闭管",
    "approaching": "声源靠近",
    "receding": "声源远离",
    "slits": "双缝或光栅",
    "refraction": "折射",
    "plane_mirror": "平面镜",
    "converging_lens": "凸透镜",
    "diverging_lens": "凹透镜",
    "concave_mirror": "凹面镜",
    "convex_mirror": "凸面镜",
    "photon": "光子",
    "matter_wave": "物质波",
    "relativity": "相对论",
    "decay": "衰变",
    "longest_range": "最大射程",
    "crossing": "过桥或穿隧道",
    "rocket": "火箭",
    "droplet": "液滴",
    "right_angles": "互相垂直",
    "telescope": "望远镜",
    "conduction": "热传导",
    "twin_wires": "平行导线",
    "same_energy": "能量相同",
    "same_momentum": "动量相同",
    "polariser": "偏振片",
    "capillary": "毛细管",
    "aperture": "圆孔衍射",
    "radiation": "热辐射",
}


def situation_words(node: Node) -> Words:
    """Prose. The members of a network are maths."""
    if not isinstance(node, Apply):
        shown = f"${to_latex(node)}$"
        return Words(shown, shown)
    english = node.operator.replace("_", " ")
    name = Words(english, _IN_CHINESE.get(node.operator, english))
    if not node.arguments:
        return name
    en, zh = zip(*map(situation_words, node.arguments), strict=True)
    return Words(f"{name.en} ({', '.join(en)})", f"{name.zh}（{'，'.join(zh)}）")
