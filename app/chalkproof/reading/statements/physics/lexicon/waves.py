"""The words of waves and sound, optics and modern physics."""

_OPTIC = "(lens|mirror|converging|diverging|convex|concave|thin|plane|flat|it)"
_MEDIUM = "(glass|water|diamond|oil|plastic|perspex|liquid|medium|material|ice|crystal|block|prism)"

TABLE = f"""
[lambda|f|T_period]
wave ripple sound note tone source signal emit produce generate vibrate vibration oscillate oscillation cycle
tuning-fork speaker loudspeaker string rope spring air through transverse longitudinal periodic ultrasound ultrasonic
broadcast transmit transmitter propagate complete seismic musical guitar whistle siren pendulum swing heart heart-rate
bounce propagation radio stroboscope flash shriek flute oboe between-crests up-and-down
pass buoy post
波 声波 水波 横波 纵波 简谐 机械波 声音 声源 波源 音叉 超声波 传播 发出 发射 振动 全振动 空气 绳 完成 次 弹簧振子 振子
[lambda !echo] (adjacent|successive|consecutive|neighbouring)-(crest|trough) between-(adjacent|successive|consecutive)
[c_0]
light laser beam radio microwave electromagnetic radiation x-ray ray infrared ultraviolet violet vacuum space fm oven
radar phone mobile
光 光速 激光 电磁波 无线电波 电台 真空 红光 绿光 紫光 单色光
[v s t !a]
after-(lightning|flash|see) seen flash away sound thunder lightning air through hear heard storm wave signal pulse
声音 声 传播 空气 雷声 闪电 听到 看到 声波 超声波 信号
[c_0 s] sun earth moon reach from-(sun|earth|moon) away planet star astronaut 太阳 地球 月球 太阳光 到达
[echo]
echo hear heard shout clap send sent emit pulse sonar radar ultrasound ultrasonic wave signal reflect return back
receive detect cliff wall mountain canyon seabed sea-bed sea-floor bottom sea ocean seawater away later toward bat
<s>-from-(cliff|wall|mountain) from-(cliff|wall|mountain|seabed|sea-bed|sea-floor|bottom) hand fire gun starting-pistol
whistle horn stand after
回声 回波 听到 收到 接收到 发出 发射 喊 大喊 一声 声呐 超声波 信号 反射 山崖 峭壁 高山 海底 海 海水 海面 向 对着 离 距
后 处 垂直 竖直 鸣笛 拍手 喊话 呼喊
[open_pipe|closed_pipe] pipe tube organ fundamental <L>-(pipe|tube|string)
[open_pipe] (open|fixed)-at-both-ends
[closed_pipe] closed-at-one-end
[f_heard] hear heard stationary approach toward recede away-from horn receive steady screech
[f_beat] two beat together
[intensity]
sound source point-source light <r>-from-(source|it|speaker|point-source) produce ultrasound earphone speaker microphone
receive noise sunlight fall laser spot acoustical medical-imaging head

[n|theta_i]
light ray beam laser pass travel go enter strike hit incident shine into air vacuum {_MEDIUM} crown flint transparent
refract boundary interface {_MEDIUM}-surface surface-of-{_MEDIUM} speed-of-light leave meet from optical-(fibre|fiber)
fibre fiber signal enter-water into-water clear submerge immerse component computer communicate
光 光线 单色光 射入 射向 射到 入射 斜射 进入 空气 真空 玻璃 水 介质 液体 透明 玻璃砖 折射 传播 光速
[theta_i] <theta_i|theta_r>-(to|with|from)-normal 与法线(成|的夹角为)<theta_i>(角|)
[theta_c] total-internal-reflection between 全反射 发生
[plane_mirror] (plane|flat)-mirror mirror reflect 平面镜 反射
[imaging]
lens mirror thin converging diverging convex concave spherical image form locate position where candle lamp pin flame
screen sharp focus real principal-axis axis upright produce <d_o|d_i>-(away|)-from-{_OPTIC} <d_o>-in-front-of
in-front-of from-(lens|mirror) distance-from-image-to-lens <d_i>-behind-lens <d_o>-from-<f_lens> magnifying-glass camera
projector film slide photograph flower eyeglasses reading-glasses spectacles diopter dioptre makeup <d_o|d_i>-away
hold held stamp coin page insect <d_o>-from-(stamp|coin|page|insect|object)
透镜 凸透镜 凹透镜 像 成像 成 所成 实像 蜡烛 烛焰 光屏 清晰 得到 主光轴 位于 位置 处 前 镜前 光心
(距|离|距离)(凸|凹|)透镜 (距|离|距离)(平面镜|镜面) 到(凸|凹|)透镜 到(平面镜|镜面) 放大镜 照相机 投影仪
[slits]
slit double-slit two grating diffraction interference fringe bright adjacent screen young monochromatic light pattern
illuminate fall pass through <d>-apart by-<d> <L>-away <L>-from-slit between single-slit
双缝 干涉 条纹 屏 相邻 亮 照射
[order] (first|second|third)-order maximum
[photon] photon one single each carry 光子 每个
[W_0]
light photoelectron electron eject emit surface maximum threshold shine fall incident sodium zinc
光电子 照射 最大初 逸出
[matter_wave] de-broglie electron proton neutron 德布罗意
[decay] radioactive isotope decay remain left undecayed nuclei source 放射性 元素 衰变 剩余 剩下 还剩 后
[conversion] convert into per (to|by)-<v|s|m|t|V|rho|W|P|p|T|A> 换算 换算成 化为
[lambda|f|T_period !assumed_speed !c_0] water ocean sea lake pond tank medium 水 介质 水面 湖面
[v= s t !a] water
[F_T mu_L] guitar violin piano wave-speed
"""
