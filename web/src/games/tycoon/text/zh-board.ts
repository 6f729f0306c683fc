// The standard board in Chinese. It is keyed by the board's own words, so whatever another board
// says differently is shown as written. A square has room for four characters.

export const printed = new Map(
  Object.entries({
    'Port Rondel': '回旋港',
    Docks: '码头区',
    Boatyards: '船坞区',
    Orchards: '果园区',
    Works: '工坊区',
    Playhouses: '剧院区',
    Bazaar: '集市区',
    Gardens: '花园区',
    Heights: '高地区',
    'Town Gate': '城门',
    'Eel Lane': '鳗鱼巷',
    'Town Post': '邮局',
    'Tar Alley': '焦油巷',
    'Harbour Dues': '港务费',
    'Harbour Station': '港口站',
    'Net Loft Row': '渔网街',
    Fortune: '运气',
    Ropewalk: '缆绳路',
    "Cooper's Yard": '桶匠院',
    Jail: '监狱',
    'Plum Street': '李子街',
    'Wind Farm': '风电场',
    'Quince Close': '木瓜巷',
    'Damson Road': '青梅路',
    'Orchard Station': '果园站',
    'Kiln Street': '窑厂街',
    'Forge Lane': '铁匠巷',
    'Foundry Road': '铸造路',
    'Town Green': '草坪',
    'Lantern Street': '灯笼街',
    'Theatre Row': '戏院街',
    'Carnival Square': '狂欢广场',
    'Market Station': '集市站',
    'Saffron Street': '红花街',
    'Amber Arcade': '琥珀廊',
    Reservoir: '水库',
    'Sundial Place': '日晷坊',
    Arrest: '逮捕',
    'Cedar Avenue': '雪松道',
    'Fern Terrace': '青蕨台',
    'Laurel Crescent': '月桂湾',
    'Summit Station': '山顶站',
    'Comet Heights': '彗星岭',
    'Window Tax': '窗户税',
    'Aurora Parade': '极光大道',
    'The gate bell rings for you. Move on to Town Gate.': '城门的钟为你敲响。前进到城门。',
    'A parcel waits on the platform. Move on to Harbour Station.':
      '站台上有你的包裹。前进到港口站。',
    'The plums are ripe. Move on to Plum Street.': '李子熟了。前进到李子街。',
    'You hear drums. Move on to Carnival Square.': '你听见了鼓声。前进到狂欢广场。',
    'You are invited to a rooftop supper. Move on to Aurora Parade.':
      '有人请你到屋顶赴宴。前进到极光大道。',
    'You run for the express. Move on to the next station; any rent there is doubled.':
      '你飞奔去赶快车。前进到下一个车站；如需付租，租金加倍。',
    'Only first class is left. Move on to the next station; any rent there is doubled.':
      '只剩头等座了。前进到下一个车站；如需付租，租金加倍。',
    'The meter reader wants a word. Move on to the next utility; if rent is due, throw again and pay ten times the throw.':
      '抄表员找你有事。前进到下一处公用事业；如需付租，再掷一次骰子，按点数的十倍支付。',
    'The wind takes your hat. Chase it three squares back.': '风吹跑了你的帽子。后退三格去追。',
    'You are caught smuggling cheese. Off to jail, with no salary.':
      '你走私奶酪被当场抓获。直接入狱，不领薪水。',
    'The warden owes you a favour. Keep this card to walk out of jail once.':
      '典狱长欠你一个人情。保留此卡，可出狱一次。',
    'Your share of a herring boat pays 50.': '你入股的鲱鱼船分红了。领取 50。',
    'A ship that you had given up for lost comes in. Take 150.':
      '你以为早已沉没的船回港了。领取 150。',
    "Your goat eats the mayor's roses. Pay 15.": '你的山羊啃了镇长的玫瑰。支付 15。',
    'You host the regatta dinner. Pay every other player 50.':
      '你做东举办赛船晚宴。付给其他玩家每人 50。',
    'A gale strips your roofs. Pay 25 a house and 100 a hotel.':
      '狂风掀了你的屋顶。每栋房屋支付 25，每家旅馆支付 100。',
    'A registered letter waits for you. Move on to Town Gate.':
      '有一封挂号信等你去取。前进到城门。',
    'A summons: you rang the fog bell for fun. Off to jail, with no salary.':
      '传票：你乱敲雾钟取乐。直接入狱，不领薪水。',
    'A pardon, signed and undated. Keep this card to walk out of jail once.':
      '一份签了名、没写日期的赦免令。保留此卡，可出狱一次。',
    'The town buys your design for a lighthouse. Take 200.': '镇上买下了你的灯塔设计图。领取 200。',
    'Your pickles take the gold ribbon. Take 100.': '你腌的泡菜得了金奖。领取 100。',
    "A reward for the harbourmaster's lost parrot. Take 100.":
      '你找回了港务长的鹦鹉。领取酬金 100。',
    'A painter rents your attic for the summer. Take 100.':
      '一位画家租下你的阁楼过夏天。领取 100。',
    'Your old rowing boat finds a buyer. Take 50.': '你的旧划艇找到了买主。领取 50。',
    'The gazette prints your poem. Take 25.': '报纸刊登了你的诗。领取 25。',
    'The gas company read the wrong meter. Take 20.': '煤气公司抄错了表。领取 20。',
    'A postcard, with a banknote tucked under the stamp. Take 10.':
      '一张明信片，邮票下还藏着钞票。领取 10。',
    'The chimney sweep sends a bill. Pay 50.': '扫烟囱的师傅寄来了账单。支付 50。',
    'Your library books are eleven years late. Pay 50.': '你借的书逾期了十一年。支付 50。',
    'Your cart rolls into the fish market. Pay 100.': '你的推车冲进了鱼市。支付 100。',
    'You pass the hat after your concert. Every other player pays you 10.':
      '音乐会后你托帽收赏钱。其他玩家每人付给你 10。',
    'The town lays new drains. Pay 40 a house and 115 a hotel.':
      '镇上铺设新的下水道。每栋房屋支付 40，每家旅馆支付 115。',
  }),
);
