/**
 * The starters of the first release, as the upgrade leaves them. Each is a fingerprint of its name,
 * and then one of each form that it takes: in the library or in play, with saves on or off.
 */
export const RELEASED_STARTERS = `
vZIS0sVq.PHCceBKV.pTTbm1LO 2x_MBN8c.s44GjpXX.y79a9wca -hhi35h-.LmF69mXG.K74IBvOV
N8g53Isf.2vBMCciv.T6YUNnuk q4Zzqmbr.KZySjfik.hpgloZ65 b0G4-08N.BuELabBQ.WQIQ0gG3
6NXualra.o0YF_KKZ.cHn7fpf9 g31MvcM_.GMc5Reyz.wN7U8eIw wH97TSnB.4j4BjB4p.EGjAvkkA
PhU6EeYg.K8OgpBnn.Nx4K6dNd iEk40AAj.R2DkXyuv.m2lTErA0.KNwAyrU1.lDWOJTzY 87hXYhfE.dRjUPgV9.cQdtAoQ1
T69iqaOf.suxgUiJO.fN3IL_45 S4z8KZIP.qVVSlnGM.xpGGEnu1 7eX1wOkM.jdGsJeTl.CqChdeon
RUwcrc2n.AN6OCDPN.1iAZJMu3 086MFaHr.9l9L4NrD.tsrghHrz FrTSwreU.FE2HI2fb.zEWoMzI9
S7JndrAk.RLG9uQZF.mlKXro9l _NBiY7mK.TEy4LDwI.sPG0Htr_.4pOXTxas.TTVY4nLy pXFC4zsD.6eLoxOtD.spCPeN9A
1_lYtYWq.4MHYVxer.octc8MYE EbsFpIs-._a40O8Eh.yacXkRUp gmN4hZGA.50YEjrzC.YoGQ9OdA
-c4yzH56.EErP9LKR.ceAFWjDp IHSluwvS.yQVx9ldr.qfi9ybda 0o0_club.U1ANGwKb.KIBti4rX
AXs6Ftqj.2Gijs_q5.QcEspLbm uwLp220J.lWfemcdL.n_fOIwch.tx4DmEBS.BBHil5CD NEpec0VA.WdBW8yE0.fRSdt5EC
3YGF-UJh.2G2K-MOe.HdTw9PLN yBvGC8R9.HNUIObzT.4apfhpkS zFwSwdYX.BD90B4VP.Lm94vArS
C9CSttJR.TIdEdCFN.tPm6a7Ia 2PyTE_e1.wMjV3Los.QxSkFABG 4OIDKhEz.m6ol_YZk.4EkEkcAV
0Sk6bjMu.Cid8GW0P.ROOtwRNb bPjt_sI2.uVKW4t9-.dhSNg2jx.OIRSjSVO.htvGibZr 1F4u07ZO.5Cik-ytM.2geJYvM0
WofCowrY.J1WnJEEZ.HhzPIh-g.gXnAkj1P.YIDsKWfB Z2xPlK8F.t-LqxAG4.e6gUcLb4 M887mymG.gxw5YUao.qjKTe3za
wKg6Vx58.HRrdhFkZ.HLGPtU-y.p7T8ebSI.majDtRil kxxf15Ls.GlqeNvrb.7UcWCa9i
EGqXqHYp.cIu2D_Pv.MhFXFqic.q9zSmkz3.JanUcZHW Q3vB8mgs.cGvR-5p3.Mryf3mKJ.kwVifXpn.f2LK57eM
ciW7qugH.c3MR8V70.4TkFu0eb 86BfbtoL.MuKUM-CN.Rl8bXe54 sZ7TDWB6.x3RJJhoF bzBpP5KS.gkcZRbq4
5Rfj0Bms.gSU85APQ _9Quo9gz.YSBLjMXb XF0iHsnT.D_RzyGGw.x__u5mzB 5z4KFIeq.hSmBo3Gd
opvHY6NF.s2muBJF4.I-NPt07g m1brKSDM.m3FND2w1.sSNDMmea n3e0LDRH.b2fImb9l HMVffQXW.-u7-ZpkI
Ja2SaYiN.7f5bWnVZ yXXiX6tY.XKjjgI-S IjF-efAr.1A8RrIWX.zuLnyNxw nwyHetEy.TUE2MD_Y
6Gb-OB29.dTCyAuiY.laIVrCAR o8ZESwG8.vOJetcfs Gh8ip0-X.eZ_9tgma.1cLAO-rU ipcB3re6.GfzT1IR8.iBdGRnTb
sm4xdQSC.bXSIAUXC wfA4wXWm.guyGaWAU wiJ14yMK.zAwTb-Bu JMIV1Tr9.e4I--e_2.lRbemWc4 TeVfQQZ-.NSHoqBb8
iqNSn3YR.7w_bHLQN.XWXuWKXJ kaKJoMj4.u_NnBnK7 8SyJE9VD.TtZfmh-E K7jqKK7Z.r9VgwwJ8 BdfX8NyX.ruYBPXaq
hHJAXHqp.vZQ45Gx- WQYJW-TE.bwCic-od qJ4aKl-5.Ado5Hf1U jkj0g1lk.vM6Qo4u2 azRqMy19.lZ9LaHeH
WLe1YKI6.b2Y8eZG_ FW6Q-aPY.gB8AJU0l BsleKV5Q.fed9a2Ho EWQgrzGc.EPZx-JXN W4CBFYjP.5A9767eO
GXQ3EtUW.Ksay4JRI 9Ab6nAZg.3lO4mdeu kIyxUaGU.4___4I1f xTdgu8V5.El299ypw NhtX0GnM.qWsHG9Jx
Oq3u37x8.G-0LS7k7 Y11h6Jkh.t1STIxzZ AM9rYAXY.g0pejKMY 7CIfwqi5.iGSDdm3E qvtSsMR1.k52bEyV_
KehF2csz.i4Hk6tru 7o0-EsGL.5sUhMd7A q8ESJS1P.pBeTI2-o FZQaWCQz.7SfgNrMU UZqbNLMi.QDMjZEC-
NOBBzaNT.S0D52XIJ pUKkyzS1.jWXT6tmi Ei-DlcJi.UKDxghyj ouUH_JtP.Ektjszu6 Msne8tvA.YjtdjIbk
1AgudDec.I6ua5IMl LUGDvDhy.cCy4KsgK 6KNxW-dz.zQwcAEw_ 5LXmZSTH.YZXP-eI9 rmmwzia_.eG2PNkQb
tnA8f96Z.3DVgwjI_ 8eeR2sZ3.9hmiczIq rQAUKOZU.tmkFLlch X7QND5JH.9AOrUEEa qhs4erjA.TbpydQbz
5RByN58q.wbMrhsls RRcDwLzp.OKISLXvf 5tZMGXB0.z7z2zg2X 3KoHR0lz.sMjDlKki NBLS6M_m.vh4RfvK5
Kh6SPRLh.WSZ15un4 -QVsDtHo.Hceyw8tI C6SfcVX3.t3k8wlbd K8c536o8.bgqT_qGb Qs0hHx70.01EuSQya
KMe2n-v1.1wE3Ej0F NJHW7dxn.Bs6oxESr uiLUb3Rz.Q3X4R7sf BhDbaHxo.UsJC0Z88 YXMZCFK0.qYA1szQy
3T_ZyVPk.Hj1DcqNr BOxgwPFY.FDPyLMGx YPQea9S0.Ka5SSSLJ Gmw9JMzA.pmv_PKnP TRs8pGzy.UGhwCaDz
_Ar6ucH-.bdwruCOf K42ox63J.wW1JoO7n 3r_Uzyq6.ElLecZYB kzng6HbO.amdapFbD FAaBvXfo.7NtYA9VQ
c4-06_5R.XimOuQ2M dCynddhE.OFtm2O_J Ag7w7W9E.J1lIPsJ4 -w7DWnfV.EruS1HOw x454llDf.DtHY5jxA
WQIpNxAd.u8hHV9gJ U3go5jB_.1f_tRR3U Di7wxE9I.Di7wxE9I -f4yuvRS.-f4yuvRS XJpQQ70S.XJpQQ70S
pTuWWTJJ.pTuWWTJJ TPoQh634.TPoQh634 av1W2d34.av1W2d34 bCJV004e.bCJV004e v_m9QIOb.v_m9QIOb
_8wWrZzz._8wWrZzz T8R43RdF.T8R43RdF HdpCKX-Q.HdpCKX-Q YXSGiXq8.YXSGiXq8 tuYJLRKS.tuYJLRKS
rRyX44FF.rRyX44FF QuZWoyI6.QuZWoyI6 e4FDUPek.e4FDUPek 4IDQlPOc.4IDQlPOc 2Ae7y8A3.2Ae7y8A3
hlI2JYHw.hlI2JYHw qMBJOWwr.qMBJOWwr V_whRTXR.V_whRTXR MS914LaH.MS914LaH -a45e04M.-a45e04M
m95_MqJZ.m95_MqJZ CTg7icGz.CTg7icGz l-7yNvab.l-7yNvab 92WaDiaE.92WaDiaE PPTuFKbp.PPTuFKbp
lyevMMBt.lyevMMBt 8dYFs2D5.8dYFs2D5 1r3gBLmY.1r3gBLmY 2aY0q6bv.2aY0q6bv IBhZvso7.M6S5WsD9
k-V-4F1f.rf9QF_-G cRDysN6Y.3yyjAwTP nRVxcm7D.Q90yESrX d-L_qpoL.5CfPFRXY kj58figh.D5082diD
JhAdCsBX.YdlU2813 rFJjyv1o.gluQgTSA 8YrmJS5q.CtSVti5F LhubRhBx.q9r9XI4I lW-oZku3.8joIZ9Jg
8MPboJDd.HHkx78m3 CaMRWNYl.bxOLTQJm UheH_Yb6.77IjV0Tc _fDflGFe.LjfyGqUr 6U5riiko.RUIDWyPO
0SOJ_bNq.NntDMy1y xjS0kqgW.d0OTYq5W mmzOlfUl.kUPRlXCx 8SaHsEAr.pPZdxBiL OBYpP5FR.dhx9-372
TkHARbUB.lJfcSAA- yqwLYohn.8egaH-6b BWD-SWqY.gQT5D5G3 i3HgOkB2.vbHqNlqC UJ7RmMVO.HufjGCxJ
Orw_BCSW.2jGh3ir4 CgkloB3K.KYIHuQl2 gPhQp4ay.dbgkBlYB 9vetErAV.6UAhGFYa`
  .trim()
  .split(/\s/);
