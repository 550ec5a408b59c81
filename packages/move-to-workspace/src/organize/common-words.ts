/** Names of folders that are everyday words too. */
const COMMON = new Set(
  `account admin agent agents alerts analytics android archive assets audio backend backup billing board books build cache
  calendar cards charts checkout client cloud common components config content course create dashboard database demos deploy
  design desktop docker documents download downloads drafts editor email engine events example examples export extension
  files forms frontend games gateway helper helpers images import index infra issues launch learn learning library login
  manager media migration migrations mobile model models module modules money music network notes office orders other
  packages pages paper papers parser payment payments personal photos pipeline platform player plugin plugins practice private
  product profile project projects prompt prompts proxy public python react release report reports research resume review
  sample samples sandbox schema scratch script scripts search security server service services settings setup shared skills
  slides source storage store study style support system tasks template templates testing theme tools travel update upload users
  utils video videos website worker workflow workspace writing
  服务端 服务器 客户端 数据库 小程序 工作区`.split(/\s+/),
)

/** Nearly every name of four letters, or of two Chinese characters, is a word in its own right. */
export const isCommonWord = (name: string): boolean =>
  COMMON.has(name) || /^([a-z]{1,4}|\p{Script=Han}{1,2})$/u.test(name)
