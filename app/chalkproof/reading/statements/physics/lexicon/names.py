"""Names and story words that carry no physics."""

PEOPLE = """
man men woman women boy girl child children person student pupil teacher athlete runner sprinter jogger walker hiker
cyclist rider driver pilot passenger swimmer diver skater skier climber mountaineer jumper gymnast dancer player
footballer golfer pitcher batter goalkeeper archer hunter worker labourer laborer builder farmer gardener porter mover
mechanic engineer technician scientist physicist astronaut sailor fisherman soldier firefighter nurse doctor chef cook
shopper tourist weightlifter skateboarder snowboarder motorcyclist motorist baby toddler father mother parent friend
observer listener tom sam ann anna john mary jane jack jill ben bob alice amy ali sara sarah emma james david peter
maria lucy mike dog cat horse donkey ox cow sheep elephant lion tiger cheetah leopard deer rabbit hare tortoise turtle
snail ant bee bird eagle falcon pigeon fish dolphin whale shark monkey mouse kangaroo frog bear lady gentleman kid
teenager adult brother sister uncle grandfather postman policeman officer guard waiter courier carpenter plumber painter
miner lifeguard rower paddler jockey boxer wrestler bowler cricketer striker acrobat stuntman clown traveller traveler
commuter pedestrian competitor researcher customer owner apprentice jim joe leo liam noah harry oliver george kate lisa
laura julia mia priya raj omar chen wei sophie hannah daniel michael wolf fox goat pig camel zebra giraffe antelope
gazelle greyhound ostrich penguin hawk owl duck goose swan squirrel rat flea spider beetle insect salmon puppy kitten
pony juggler performer actor singer artist photographer explorer camper surfer cleaner shopkeeper baker butcher
electrician inventor inspector captain coachman fireman policewoman sportsman schoolboy schoolgirl youngster amir anil
carlos ella eric fred grace henry ian isla jake jenny josh karen kim lee lily meg nick nina paul rachel rob ryan sally
simon sue tina tony zoe gorilla rhino hippo buffalo moose elk panther jaguar lizard snake crocodile worm caterpillar
butterfly grasshopper swallow sparrow seagull crow robin tuna trout
librarian rhinoceros racehorse muscleman hairdresser tailor vendor trainer referee spectator visitor lumberjack
pole-vaulter hurdler quarterback fullback linebacker receiver biker trucker diner cowboy grandmother infant orderly
李叔叔 王叔叔 张叔叔 刘师傅 陈师傅 车主 居民 用户 村民 农户 工作人员 研究人员 技术员 工程师 小组同学 小洋 小涛 小磊 小鹏
人 工人 同学 学生 中学生 老师 运动员 司机 驾驶员 乘客 游客 小孩 男孩 女孩 爸爸 妈妈 农民 战士 消防员 宇航员 航天员
潜水员 快递员 师傅 选手 小明 小华 小红 小刚 小丽 小强 小军 小芳 小李 小王 小张 小亮 小宇 小伟 小敏 小东 马 黄牛 头牛 狗
猎豹 大象 兔子 乌龟 蜗牛 鸟 鱼 海豚 小朋友 青年 叔叔 阿姨 爷爷 奶奶 哥哥 姐姐 弟弟 妹妹 搬运工 建筑工人 清洁工 飞行员
滑雪者 登山者 骑手 队员 科研人员 技术人员 小林 小杰 小龙 小玲 小梅 小凯 小慧 小雨 小雪 小峰 小刘 小陈 小赵 李明 王强
张华 刘翔 苏炳添 羚羊 鸵鸟 老鹰 燕子 猫 骆驼 蚂蚁 小聪 小勇 小波 小玉 小兰 小美 小云 小文 小新 小天 小阳 小胖 小金 小周
小吴 小孙 小杨 小黄 张师傅 李师傅 王师傅 警察 交警 医生 教练 演员 渔民 厨师 邮递员 少年 儿童 成年人 老人 大力士 企鹅 鲸
鲨鱼 老虎 狮子 熊 猴子 松鼠 青蛙 蜜蜂 蝴蝶 鸽子
"""
MACHINES = """
crane winch hoist motor engine pump machine robot forklift cannon gun rifle pistol catapult launcher bow racket racquet
club
起重机 吊车 塔吊 电动机 发动机 水泵 抽水机 机器 机械 机器人 叉车 卷扬机 枪 步枪
"""
VEHICLES = """
rover lander car automobile truck lorry van bus coach taxi train locomotive tram carriage wagon trailer caravan tractor
motorcycle motorbike scooter bicycle bike skateboard sled sledge sleigh toboggan cart trolley wheelbarrow pram boat ship
yacht canoe kayak ferry barge speedboat submarine aircraft airplane aeroplane airliner jet helicopter drone glider
spacecraft spaceship probe ambulance racecar kart minibus pickup jeep suv tanker bulldozer snowmobile moped tricycle
buggy stroller wheelchair go-kart dragster hovercraft raft dinghy sailboat motorboat liner railcar boxcar bobsled
tugboat tug lawnmower mower trawler catamaran rickshaw harvester plough plow subway limousine cruiser
车 汽车 轿车 卡车 货车 客车 公交车 出租车 赛车 火车 列车 动车 动车组 高铁 地铁 摩托车 自行车 电动车 拖拉机 坦克 雪橇 船
轮船 快艇 潜艇 潜水艇 潜水器 飞机 客机 直升机 无人机 飞船 越野车 消防车 救护车 警车 洒水车 三轮车 手推车 平衡车 滑板车
滑板 汽艇 游艇 帆船 航母 军舰 战斗机 歼击机 舰载机 磁悬浮列车 收割机 推土机 压路机
运输机 大客车 大巴 面包车 载重汽车 混合动力汽车 无人驾驶汽车 观光车 清扫车 环卫车 扫地机器人
"""
THINGS = """
block box crate case suitcase bag sack backpack parcel package brick stone rock pebble boulder ball football baseball
basketball softball volleyball marble bead puck coin key book apple orange coconut melon egg nut toy arrow dart bullet
pellet shell cannonball javelin hammer wrench spanner nail chair sofa desk cabinet piano fridge log plank girder barbell
dumbbell vase flowerpot pot phone pen pencil slider statue ornament ingot crown anchor sandbag cube cylinder slab
wardrobe cupboard bed bookcase fruit pumpkin watermelon snowball frisbee discus shuttlecock boot shoe hat cake biscuit
tin toolbox pallet bale trunk basket carton chest luggage briefcase satchel textbook dictionary notebook tray bowl dish
lid tile cabbage tomato pear peach lemon banana loaf doll teddy kite sledgehammer axe screw bolt washer button necklace
bracelet medal trophy nugget gem paperweight dice eraser ruler couch mattress armchair stool safe anvil acorn conker
meteorite mango grape plum cherry pineapple onion carrot walnut candy sweet chocolate sandwich pizza ring bangle earring
brooch spoon fork cutlery padlock horseshoe ball-bearing bearing joist pole stake baton broom spade shovel pickaxe
chisel screwdriver brush umbrella helmet glove jacket coat cushion pillow carpet rug mat tent canister keg cask hamper
casket dresser sideboard bookshelf locker sculpture figurine pendant fossil ore mineral specimen marshmallow peanut pea
bean cheese ham turkey meat steak soap beanbag medicine-ball shot-put quoit skittle domino
木块 铁块 铜块 铝块 石块 冰块 金属块 滑块 砖 砖块 箱 箱子 木箱 球 小球 铁球 钢球 铅球 足球 篮球 排球 网球 乒乓球 石头
石子 子弹 炮弹 箭 书 书包 苹果 鸡蛋 沙袋 杠铃 冰壶 钩码 砝码 花盆 桌子 课桌 椅子 零件 工件 行李 大米 衣柜 柜子 西瓜 篮子
标枪 羽毛球 实心球 小物块 货箱 集装箱 字典 课本 文具盒 手机 行李箱 纸箱 包裹 沙发 冰箱 石碑 雕像 奖牌 金牌 戒指 手镯
钢锭 钢材 木料 石料 建材 保龄球 台球 垒球 棒球 高尔夫球 皮球 玻璃球 铁饼 哑铃 铁锤 雪球 水滴 椰子 橙子 土豆 一滴水 石球
木球 铜球 铝球 金属球 钢珠 弹珠 小钢球 弹丸 铅块 钢块 蜡块 砖头 石板 钢板 铁板 铁钉 螺母 硬币 纪念币 项链 雕塑 工艺品
茶壶 花瓶 书本 作业本 橡皮 粉笔 铅笔 讲台 凳子 书柜 保险柜 麻袋 包 货包 快递 粮食 水果 蔬菜 鸡 岩石 矿物 鹅卵石 样本
"""
_ANY_BODY = """
object body load item vehicle sample piece lump substance material cargo he she him it they them you we someone
物体 物块 重物 货物 物质 物品 样品 材料 他 她 它 其
"""
_PLACES = """
road street highway motorway freeway lane path pavement sidewalk runway railway rail station airport school home house
shop store supermarket park playground garden yard farm town city village office factory warehouse site laboratory lab
classroom room kitchen hall corridor gym stadium court pitch rink race marathon journey trip experiment test game match
traffic-light signal junction sports racing delivery freight express shopping tennis golf cricket soccer hockey
ice-hockey bowling billiard snooker rugby physics science construction model electric-(car|train|vehicle|scooter)
garbage trash rubbish toy medical hospital restaurant avenue route trail country countryside beach harbour harbor port
dock forest desert market library museum cinema hotel church garage workshop mine quarry arena circus fair fairground
zoo college university class lesson club team competition contest championship olympic event practice demonstration
investigation morning afternoon evening today yesterday london paris york sydney boston commercial passenger cargo goods
railroad remote-control sport baseball gymnasium sports-day racetrack speedway drag-strip expressway turnpike interstate
boulevard alley driveway car-park parking-lot depot hangar barn shed cellar attic bedroom bathroom lounge apartment
campus canteen cafe bakery post-office resort camp island province county state capital europe america china england
britain canada australia india japan chicago berlin tokyo edinburgh manchester clinic patient cashier commuter scout
consumer user military supersonic runaway scuba pocket norway france
germany italy spain mexico brazil egypt alaska texas california florida africa asia
公路 马路 道路 高速公路 铁路 跑道 轨道 车站 机场 学校 家 家里 家中 公园 操场 超市 工地 工厂 仓库 教室 实验室 实验 比赛
测试 训练 活动 物理 体育课 运动会 小组 北京 上海 南京 广州 天津 我国 国产 家用 家庭 复兴号 和谐号 玩具 电动 饭店 客厅
厨房 科技 兴趣小组 专用 厢式 新能源 车型 街道 大街 山路 赛道 路口 码头 港口 商场 图书馆 广场 小区 农村 农场 车间 体育场
球场 郊游 旅游 春游 周末 假期 早晨 课堂 课外 实践 探究 研究 学习 科学 中学 某校 校园 城市 武汉 成都 重庆 深圳 杭州 西安
中国 自主 研制 研发 生产 设计 制造 品牌 遥控 智能 模型 举重 耕地 蛟龙号 奋斗者号 辽宁舰 体育 体育测试 中考 购物 购物车
商店 食堂 医院 车库 宿舍 卧室 公司 企业 小镇 县城 乡村 草原 沙漠 森林 高原 景区 游乐场 游乐园 冬奥会 奥运会 世锦赛 决赛
建筑 工程 某地 某市 某厂 某品牌 国家 世界 长沙 济南 郑州 青岛 大连 沈阳 哈尔滨
"""
_QUALITIES = """
small large big little tiny heavy huge massive old young red blue green yellow black white brown grey gray solid certain
particular typical simple ordinary unknown loaded modern standard household domestic portable mini miniature giant
medium-sized pink purple shiny sturdy strong powerful expensive cheap old-fashioned antique brand-new professional
amateur average-sized well-known famous favourite favorite bright-red golden silver-coloured irregular
irregularly-shaped regular shaped
小 大型 小型 新型 型号 某种 红色 蓝色 绿色 实心 均匀 普通 崭新 微型 重型 轻型 款 不规则 形状 规则 漂亮 普通的 专业 优秀
著名 先进 高速
"""
_MATERIALS = """
silver gold wooden wood metal metallic steel iron copper aluminium aluminum brass lead plastic rubber concrete cardboard
oak granite alloy zinc tin nickel platinum titanium bronze marble cork foam wax paper leather sugar salt flour rice
cement gravel soil grain potato
金属 合金 木质 塑料 橡胶 铁 铜 铝 钢 木 银 金 铅 石 大理石 花岗岩 水泥 面粉
"""
_STORY = """
use measure record observe note notice see show know say want need require decide try suppose assume consider give given
take took taken make made play work buy bought learn study investigate test check estimate report state describe tell
told ask help carry-out perform conduct-experiment design build built
使用 利用 用 测得 测出 测量 测 观察 发现 记录 已知 知 进行 参加 做实验 需要 需 要 想 使 将 把 让 购买 买 查阅 资料 了解
得知 知道 估算 测定 帮助 准备 打算 完成实验
"""
# A material is idle unless a wave's speed was assumed, for it may be the medium.
# A machine does not turn all that it takes into heat, as a resistor does.
TABLE = (
    f"[] {PEOPLE} {VEHICLES} {THINGS} {_ANY_BODY} {_PLACES} {_QUALITIES} {_STORY}"
    f"[!assumed_speed] {_MATERIALS} [!Q?|R=|fuel|Q_fuel|heat_engine !R?|U_back] {MACHINES}"
)
BODIES = f"[agent] {PEOPLE} {MACHINES} [thing] {VEHICLES} {THINGS}"


def any_of(*lists: str) -> str:
    """A choice among names, for use in a phrase."""
    return f"({'|'.join(name for each in lists for name in each.split())})"


AGENT = any_of(PEOPLE, MACHINES, VEHICLES, "he she him it you 他 她 它")
BODY = any_of(PEOPLE, VEHICLES, THINGS, "object body load mass weight it 物体 物块 重物 货物 它")
