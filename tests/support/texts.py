"""Texts written for the tests."""

import random

from core import resources

STORY = resources.EXAMPLE.read_text("utf-8")
ESSAY = """\
Zamonaviy jamiyatda huquqiy munosabatlarning takomillashuvi davlat boshqaruvi tizimini izchil modernizatsiya \
qilishni taqozo etadi. Fuqarolik jamiyati institutlarining faoliyati konstitutsiyaviy tamoyillarga asoslangan holda \
amalga oshirilishi ijtimoiy barqarorlikni ta’minlashning muhim omili hisoblanadi. Globallashuv jarayonlari \
iqtisodiy integratsiyani jadallashtirish bilan birga mafkuraviy tahdidlarning kuchayishiga ham sabab bo‘lmoqda. \
Shu nuqtayi nazardan, qonunchilikni liberallashtirish, sud hokimiyatining mustaqilligini kafolatlash va \
investitsiyaviy muhitni rivojlantirish strategik ahamiyat kasb etadi. Xalqaro tashkilotlar bilan hamkorlik \
doirasida ishlab chiqilgan konsepsiyalar milliy manfaatlarni himoya qilish mexanizmlarini belgilaydi. Mazkur \
islohotlarning samaradorligi aholining siyosiy madaniyati va huquqiy ongi darajasiga bevosita bog‘liqdir."""
CRIME = """\
Tergovchi tunda yetib keldi. Hovlida murda yotar, qotil esa allaqachon qochib ketgan edi. Qo‘shnilarning aytishicha, \
marhum qimorda katta pul yutqazgan va yaqinda qamoqdan chiqqan ekan. Tergovchi murdaning yonidan to‘pponcha topdi. \
U qotilni qimorxonadan izlashga qaror qildi va tong otguncha hech kimga hech narsa demay, shahar ko‘chalarini kezdi."""
RUSSIAN = """\
Летом мы с братом жили у бабушки в деревне. Каждое утро мы ходили на речку, ловили рыбу и собирали ягоды в лесу. \
Вечером вся семья садилась за большой стол, пила чай с вареньем и слушала длинные истории о прошлых временах."""
ENGLISH = """\
Every summer my brother and I stayed with our grandmother in the village. In the morning we walked down to the \
river, caught small fish and gathered berries, and in the evening the whole family drank tea and told long stories."""


def shuffled(text, words, seed=0):
    """A long text in the words of a short one, in which no line or run of words repeats."""
    chance = random.Random(seed)
    pool = [word.strip(".,?!«»:").lower() for word in text.split() if word[0].isalpha()]
    return "\n".join(" ".join(chance.choices(pool, k=10)).capitalize() + "." for _ in range(words // 10))


PHYSICS_TEST = """\
1. Jismning massasi 200 g, hajmi 100 sm3. Zichligini toping. A) 2 B) 0,5 C) 20 D) 4
2. Richagning muvozanat sharti qanday? A) F1l1=F2l2 B) F=ma C) p=F/S D) A=Fs
3. Paskal qonuniga ko‘ra suyuqlik bosimi qanday uzatiladi? A) hamma tomonga B) pastga C) yuqoriga D) uzatilmaydi
4. Atmosfera bosimi qaysi asbob bilan o‘lchanadi? A) barometr B) termometr C) tarozi D) menzurka
5. Suyuqlikka botirilgan jismni qaysi kuch itaradi? A) Arximed kuchi B) og‘irlik C) ishqalanish D) elastiklik
6. Fotoeffektning qizil chegarasi nimaga bog‘liq? A) chiqish ishiga B) yoritilganlikka C) tokka D) vaqtga
7. Yadroning yarim yemirilish davri 2 sutka. 6 sutkada qancha qismi qoladi? A) 1/8 B) 1/4 C) 1/2 D) 1/3"""
