import { type Around, anyOf, COLON, GAP, HAN, labelled, marked, pattern, type Reader, type Rule, shaped } from './rule';

/** Family names that seldom begin an ordinary word. */
const CLEAR = `(?:${anyOf('欧阳 歐陽 司马 上官 诸葛 司徒 慕容 皇甫 令狐 夏侯 东方 尉迟')}|[${[
  '王李张刘陈杨赵吴徐孙朱胡郭郑梁谢宋唐韩冯邓曹彭肖萧董袁潘蒋蔡杜魏吕丁沈姚卢姜崔钟谭陆汪廖贾韦邹孟熊秦邱尹薛闫阎侯',
  '龚邵郝贺覃戴孔汤赖乔庞樊殷翟倪聂鲁岳葛俞柳祝詹裴阮柯霍翁隋苗涂喻饶滕靳缪窦岑瞿褚娄邬佟臧栾蒲卞闵邢耿祁',
  '張劉陳楊趙吳孫鄭謝韓馮鄧蕭蔣呂盧鍾譚陸賈鄒龔賴',
].join('')}])`;
/** Family names that do, such as 高 in 高血压. */
const DOUBTFUL =
  '[黄黃周马馬何林罗羅高许許曾田于余叶葉程苏蘇任范金石夏付傅方白江段雷龙黎史陶毛顾万钱严武莫向常温康施文牛洪齐易伍安颜庄章鲁申欧关兰焦左甘包宁尚符舒纪梅童凌毕单季成曲谷盛冉蓝路游辛管柴鲍华房牟艾时穆古吉简车项连麦戚景党宫费卜冷席卫米柏宗桂全应苟]';
const SURNAME = `(?:${CLEAR}|${DOUBTFUL})`;

/** Characters that carry the sentence on, or belong to medicine, and so end a given name. */
const NOT_GIVEN =
  '男女的了是在于因和与及或把被对从向为就也都已曾将要会能可不无没有说问称诉患自现今昨来去到住入出因性岁年日用做得还又该此这那其等者们术病症癌瘤炎痛血药疗检医护诊咳肺肝肾胃脑腹胸';
const GIVEN = `(?:(?![${NOT_GIVEN}]|先生|小姐|主[任诉]|教授|近[期半]|最近|目前|既往|确诊|反复|体检|突发|发[现热])[${HAN}×]){1,2}`;
const ORDINARY =
  anyOf(`张口 张力 张开 张嘴 张贴 陈述 陈旧 陈皮 李斯特 杜冷丁 杜绝 胡言 胡乱 徐徐 孙子 孙女 谢绝 谢谢 唐氏 韦氏 韦格纳 霍奇金 霍乱 霍纳 肖像 丁型 丁肝
  钟情 陆续 熊去 孔径 汤药 葛根 柳氮 苗条 涂片 涂抹 柯萨 鲁米 蒲公 沈阳 郑州 韩国 秦皇 孟鲁 卢比 赖氨 戴口 戴眼 戴上 吴茱 朱砂 王浆 姜黄 胡萝 东方人
  高龄 高热 高危 高度 高尿 高钙 高钾 高脂 高凝 高流 高剂 高风 高强 高分 高表 高水 黄斑 黄体 周身 金葡 马凡 马方 马尾 林奇 何杰 罗氏 叶酸 苏醒 余生 高烧 高中 高级 高大 高发 高达 黄疸 黄色 黄种 白人 白种 白色 白细胞 白天 白领 周围 周岁 周期 方面 方案 方可 常规 常见 常年 任何 何时 何种 成年 成人 成功
  全身 全程 全部 文化 文盲 安静 安全 康复 严重 单身 单侧 左侧 左上 左下 甘油 纪录 关于 关节 包括 包块 尚未 应当 应该 时常 连续 曾经 许多 程度 范围 金属 马上 温度 管理 简介 卫生`);

const chineseName = pattern(`^(?!${ORDINARY}|.氏)${SURNAME}${GIVEN}`);
const clearStart = pattern(`^${CLEAR}`);
const nameAtStart = (words: string): string => chineseName.exec(words)?.[0] ?? '';

export function isChineseName(words: string): boolean {
  return words !== '' && nameAtStart(words) === words;
}

/** Characters that given names are mostly made of. They tell 高文博, a person, from 高血压. */
const FAVOURED = [
  '伟芳娜敏静丽强磊军洋勇艳杰娟涛明超秀霞平刚桂英华玉兰萍红玲芬燕彬鹏辉建国文志永海春晓小德宝金福庆荣林云峰波斌宇浩凯俊',
  '婷雪梅琳慧莉倩颖佳欣怡轩涵梓子博睿晨阳东龙飞鑫亮兴忠民祥瑞凤珍淑美惠琴芝莲菊翠香丹洁晶娥贵富昌振家宏立新学卫雅思雨嘉',
  '偉靜麗強軍傑濤剛華蘭紅輝國曉寶慶榮雲凱穎軒東龍飛興鳳',
].join('');
const typicalName = pattern(`^${SURNAME}[${FAVOURED}]{1,2}$`);

const DESCRIPTION = String.raw`[,、 (]{0,3}(?:(?:性别:?)?[男女]性?(?![${HAN}])|(?:今年|现年|年龄:?)?\d{1,3} ?[岁歲]|住院号|门诊号|病案号|身份证|电话|手机|出生)`;
const described = pattern(`^${DESCRIPTION}`);

const beginsClause = /^[应向于常全曾关包尚单左易时连严]/;

/** After a word such as "patient", which is mostly followed by something other than a name. */
const nameAfterRole: Reader = (candidate, { before, after }) => {
  const name = nameAtStart(candidate);
  const rest = candidate.slice(name.length) + after;
  const isField = /[: ]$/.test(before) && /^(?:$|[\s(;|])/.test(rest) && !beginsClause.test(name);
  // Three characters are seldom a word, and a case history goes on with the reason for the visit.
  const inHistory = name.length === 3 && !beginsClause.test(name) && /^(?:,?因|于\d|今年|,主诉)/.test(rest);
  const endsClause = name.length === 3 && /^[黄黃周马馬何林罗羅叶葉苏蘇程田]/.test(name) && /^[,。]/.test(rest);
  const typical =
    typicalName.test(name) && !beginsClause.test(name) && (name.length === 3 || /^(?:代诉|陪[同护]|签字)/.test(rest));
  if (candidate.includes('·') && described.test(after)) return candidate;
  return (
    (clearStart.test(name) ||
      typical ||
      endsClause ||
      /某/.test(name) ||
      described.test(rest) ||
      isField ||
      inHistory) &&
    name
  );
};

const ROLE =
  anyOf(`患者 病人 患儿 病患 产妇 孕妇 家属 联系人 监护人 陪护 本人 我是 父亲 母亲 爸爸 妈妈 丈夫 妻子 爱人 配偶 老伴 儿子 女儿 哥哥 姐姐 弟弟 妹妹
  老公 老婆 孩子 宝宝 孙子 孙女 岳父 岳母 公公 婆婆 朋友 个案 個案 我爸爸? 我妈妈? 爷爷 奶奶 外公 外婆 其子 其女 其妻 其夫 其父 其母 医师 医生 护士 签名 签字 \\d床 记录者 陈述者 术者 助手`);
const PERSONAL_TITLE = anyOf(
  '先生 女士 小姐 太太 夫人 阿姨 大爷 大妈 大叔 大姐 大哥 奶奶 爷爷 叔叔 伯伯 婆婆 老太 老伯 老先生 老太太 同学 小朋友',
);
const WORK_TITLE = anyOf('医生 醫生 医师 醫師 大夫 教授 主任 护士 老师 院长 师傅');
const personalTitle = pattern(`^${PERSONAL_TITLE}`);
const beginsPhrase = pattern(`(?:^|[^${HAN}]|${ROLE}|[的是由请和与及给为对叫位者人])$`);
const surnameAlone = pattern(`^${SURNAME}$`);

/** The name before a title. A family name alone is found with its title, since one character would be masked everywhere. */
function titledName(title: string, { before }: Around): readonly [number, number] | undefined {
  for (const length of [4, 3, 2, 1]) {
    const name = before.slice(-length);
    const plausible =
      clearStart.test(name) ||
      (beginsPhrase.test(before.slice(0, -length)) &&
        (personalTitle.test(title) ||
          typicalName.test(name) ||
          /^[黄黃周马馬林罗羅许許田叶葉程苏蘇范夏江雷黎史陶毛顾钱]/.test(name)));
    if (name.length < length || !plausible) continue;
    if (surnameAlone.test(name) && !/[主紧扩舒依感每]$/.test(before.slice(0, -length))) return [length, title.length];
    if (isChineseName(name)) return [length, 0];
  }
  return undefined;
}

const lastWord = pattern(`(?<![${HAN}])(?:[${HAN}]{1,6}·[${HAN}·]{1,10}|[${HAN}×]{2,4})$`);

function describedName(_: string, { before }: Around): readonly [number, number] | undefined {
  const name = lastWord.exec(before)?.[0] ?? '';
  return isChineseName(name) || name.includes('·') ? [name.length, 0] : undefined;
}

/** With no label, only a typical name of three characters counts, and only where a word begins. */
const BARE_NAME = `(?<=^|[^${HAN}]|[请請和与及给对为是的由]|关于|告知|通知|联系|感谢)(?:${CLEAR}|[黄黃马馬林罗羅许許])[${FAVOURED}]{2}`;

const noName = /^(?:不详|未知|不明|匿名|保密|略|无|性别|年龄|某{1,3}$|[和与及或等、])/;
const fieldName: Reader = (candidate, { before, after }) => {
  if (noName.test(candidate)) return false;
  // After a colon, any short word is a name, whether or not its family name is listed.
  const isField = /[:|\t】][ *"]{0,3}$/.test(before) && candidate.length <= 3 && !after.startsWith(':');
  return (isField && !/[男女]$/.test(candidate)) || candidate.includes('·') ? candidate : nameAtStart(candidate);
};

const WORDS = `[${HAN}×]{1,6}·[${HAN}·]{1,10}|[${HAN}×]{2,5}`;

export const chineseNameRules: Rule[] = [
  labelled(
    'name',
    `(?:姓 {0,4}名|名字|名叫|(?<=[位名个])名为|[我他她]叫|${ROLE}叫)(?:叫做?|[是为為])?${GAP}|联系人(?:及电话)?${COLON}`,
    WORDS,
    fieldName,
  ),
  labelled('name', `${ROLE}[是为]?[ :*(,]{0,4}`, WORDS, nameAfterRole),
  marked('name', `${PERSONAL_TITLE}(?![成长物存化理效])|${WORK_TITLE}`, titledName),
  marked('name', `(?<=[${HAN}×])(?=${DESCRIPTION})[,、 (\\d]`, describedName),
  shaped('name', BARE_NAME, (name) => isChineseName(name) && name),
];
