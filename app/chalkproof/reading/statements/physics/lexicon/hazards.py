"""Words that show a route to be the wrong one, however well the rest of the statement is understood."""

_WORLD = "(mars|jupiter|venus|saturn|neptune|uranus|pluto|mercury|titan|asteroid)"
_BOTTOM = "(容器|杯|池|桶|瓶|箱|)底"

TABLE = f"""
[usual_gravity !M !g_local] (on|surface-of)-{_WORLD} (月球|火星|木星)(上|表面)
[falling usual_gravity !F_f !drag_dismissed] feather parachute leaf snowflake 羽毛 降落伞 树叶
[falling !v_0=] (balloon|helicopter)-(that-is|which-is|is|)-(rising|ascending|descending) (rising|ascending)-balloon
[h_max? ~elevated] from-(top|edge|roof|height|cliff|<h>) off
[c past_a_phase !several] water ice steam 水 冰
[c ~phase_change !L_heat] to-(steam|ice) into-(water|steam|ice)
[I? !several] open-switch switch-is-open 开关断开 断开开关
[B !theta F?] parallel-to-(magnetic|uniform|field|<B>) 与磁场(方向|)平行 平行于磁
[only_motion !right_angles] upstream downstream headwind tailwind against-(current|wind) current-flow 顺流 逆流 顺水
逆水
[pendulum !a] elevator (in|falling|accelerating)-lift 电梯 升降机
[W? F= s=] 踢出 掷出 抛出
[p? h=] (距|离|距离){_BOTTOM}(部|面|)<h|s|r|L|d> <h|s|r|L>-(above|from)-bottom
[p? A= !N] 每(只|条|个) each-(foot|shoe|leg|tyre|tire)
[p? A=] <A>的(水平|)桌面 桌面(的|)面积 table-of-area
[V?|rho? rho m] hollow cavity 空心部分
[rho m= !several] 空瓶 empty-(bottle|beaker|cylinder|flask|container)
[only_motion !several !v_0] then-<s|h|r|L>
[projectile !h] land-on-(roof|platform|ledge|cliff|hill)
[F_N? !F_b] under-water underwater submerge immerse 浸没
[~echo v_0] echo 回声
[spring x=] (stretch|extend|compress)-to-<x>
[F_f? F_c] bank string rope 绳
[~gauge T_2|V_2] absolute
[opposed] rough vertically 粗糙 竖直
[pendulum v? h] at-highest-point
[W|P F_g ~M !M] 背着 扛着 抱着
[factor_1] different tie
[sphere E_field|U] center centre inside
[N P_rated] 求每
[U_rated U !U= !P_rated !I_rated !R=] 实际
[ΔE_k !theta] <theta|theta_i>
"""
"""Where the condition holds, one of the phrases means that no number is given."""
